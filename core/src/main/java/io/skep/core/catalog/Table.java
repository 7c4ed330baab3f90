package io.skep.core.catalog;

import java.io.Serializable;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table or a view. Its comment is the property {@code comment}, as in Hive.
 *
 * @param attributes what other engines have stored that has no meaning here
 */
public record Table(
    TableName name,
    Kind kind,
    Storage storage,
    List<Column> partitionColumns,
    Map<String, String> properties,
    String owner,
    Instant created,
    @Nullable ViewText view,
    Map<String, String> attributes)
    implements Serializable {

  /** Named as in Hive's metastore. */
  public enum Kind {
    MANAGED_TABLE,
    EXTERNAL_TABLE,
    VIRTUAL_VIEW,
    MATERIALIZED_VIEW
  }

  /** A view's query as written, and with its names qualified and its stars expanded. */
  public record ViewText(String original, String expanded) implements Serializable {}

  public Table {
    partitionColumns = List.copyOf(partitionColumns);
    properties = OrderedMaps.copyOf(properties);
    attributes = OrderedMaps.copyOf(attributes);
  }

  /** A new table. An existing one is changed with the {@code with} methods, which lose nothing. */
  public Table(
      TableName name,
      Kind kind,
      Storage storage,
      List<Column> partitionColumns,
      Map<String, String> properties,
      String owner,
      Instant created,
      @Nullable ViewText view) {
    this(name, kind, storage, partitionColumns, properties, owner, created, view, Map.of());
  }

  public boolean isPartitioned() {
    return !partitionColumns.isEmpty();
  }

  /** Whether the table's files are in Hive's ACID layout. */
  public boolean isTransactional() {
    return Boolean.parseBoolean(properties.get("transactional"));
  }

  /** Whether the table is transactional, but its rows have no ids and cannot be changed. */
  public boolean isInsertOnly() {
    return isTransactional()
        && "insert_only".equalsIgnoreCase(properties.get("transactional_properties"));
  }

  /** The data columns, then the partition columns: what {@code SELECT *} gives. */
  public List<Column> allColumns() {
    return Stream.concat(storage.columns().stream(), partitionColumns.stream()).toList();
  }

  public Table withName(TableName newName) {
    return new Table(
        newName, kind, storage, partitionColumns, properties, owner, created, view, attributes);
  }

  public Table withKind(Kind newKind) {
    return new Table(
        name, newKind, storage, partitionColumns, properties, owner, created, view, attributes);
  }

  public Table withStorage(Storage newStorage) {
    return new Table(
        name, kind, newStorage, partitionColumns, properties, owner, created, view, attributes);
  }

  public Table withProperties(Map<String, String> newProperties) {
    return new Table(
        name, kind, storage, partitionColumns, newProperties, owner, created, view, attributes);
  }

  public Table withPartitionColumns(List<Column> columns) {
    return new Table(name, kind, storage, columns, properties, owner, created, view, attributes);
  }

  public Grantee ownedBy() {
    return Grantee.owner(owner, attributes);
  }

  public Table withOwner(Grantee newOwner) {
    return new Table(
        name,
        kind,
        storage,
        partitionColumns,
        properties,
        newOwner.name(),
        created,
        view,
        newOwner.owning(attributes));
  }

  public Table withView(ViewText newView) {
    return new Table(
        name, kind, storage, partitionColumns, properties, owner, created, newView, attributes);
  }
}
