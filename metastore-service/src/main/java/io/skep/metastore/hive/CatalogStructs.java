package io.skep.metastore.hive;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.Grantee;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StoredFunction;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.thrift.metastore.FunctionType;
import io.skep.thrift.metastore.HmsDatabase;
import io.skep.thrift.metastore.HmsFunction;
import io.skep.thrift.metastore.HmsPartition;
import io.skep.thrift.metastore.HmsTable;
import io.skep.thrift.metastore.PrincipalType;
import io.skep.thrift.metastore.ResourceType;
import io.skep.thrift.metastore.ResourceUri;
import io.skep.thrift.metastore.StorageDescriptor;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.layout.PartitionNames;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Converts databases, tables, partitions and functions. Locations come out fully qualified. */
public final class CatalogStructs {
  private static final String CREATE_TIME = "createTime";
  private static final String MANAGED_LOCATION = "managedLocation";
  private static final String RETENTION = "retention";
  private static final String LAST_ACCESS = "lastAccessTime";
  private static final String REWRITE = "rewriteEnabled";

  private final FileService files;

  public CatalogStructs(FileService files) {
    this.files = files;
  }

  public Database toDatabase(HmsDatabase struct) {
    HiveNames.checkCatalog(struct.getCatalogName());
    Map<String, String> attributes = ownerAttributes(struct.getOwnerType());
    putNumber(attributes, CREATE_TIME, struct.getCreateTime());
    Optional.ofNullable(struct.getManagedLocationUri())
        .ifPresent(location -> attributes.put(MANAGED_LOCATION, location));
    return new Database(
        HiveNames.database(struct.getName()),
        struct.getDescription(),
        location(struct.getLocationUri()),
        Fields.text(struct.getOwnerName()),
        Fields.map(struct.getParameters()),
        attributes);
  }

  public static HmsDatabase toStruct(Database database) {
    return new HmsDatabase()
        .setName(database.name())
        .setCatalogName(HiveNames.CATALOG)
        .setDescription(database.comment())
        .setLocationUri(database.location())
        .setParameters(database.properties())
        .setOwnerName(Fields.orAbsent(database.owner()))
        .setOwnerType(ownerType(database.attributes()))
        .setCreateTime(number(database.attributes(), CREATE_TIME))
        .setManagedLocationUri(database.attributes().get(MANAGED_LOCATION));
  }

  public Table toTable(HmsTable struct) {
    HiveNames.checkCatalog(struct.getCatName());
    StorageDescriptor descriptor =
        Objects.requireNonNullElseGet(struct.getSd(), StorageDescriptor::new);
    Table.Kind kind = kind(struct);
    Map<String, String> attributes = ownerAttributes(struct.getOwnerType());
    putNumber(attributes, RETENTION, struct.getRetention());
    putNumber(attributes, LAST_ACCESS, struct.getLastAccessTime());
    if (struct.isRewriteEnabled()) {
      attributes.put(REWRITE, "true");
    }
    boolean hasText =
        kind == Table.Kind.VIRTUAL_VIEW
            || struct.isSetViewOriginalText()
            || struct.isSetViewExpandedText();
    return new Table(
        HiveNames.table(struct.getDbName(), struct.getTableName()),
        kind,
        new StorageStructs().toStorage(descriptor, location(descriptor.getLocation())),
        StorageStructs.columns(struct.getPartitionKeys()),
        Fields.map(struct.getParameters()),
        Fields.text(struct.getOwner()),
        Fields.time(struct.getCreateTime()),
        hasText
            ? new Table.ViewText(
                Fields.text(struct.getViewOriginalText()),
                Fields.text(struct.getViewExpandedText()))
            : null,
        attributes);
  }

  public static HmsTable toStruct(Table table) {
    Table.ViewText view = table.view();
    return new HmsTable()
        .setCatName(HiveNames.CATALOG)
        .setDbName(table.name().database())
        .setTableName(table.name().table())
        .setTableType(table.kind().name())
        .setSd(new StorageStructs().toStruct(table.storage()))
        .setPartitionKeys(StorageStructs.fields(table.partitionColumns()))
        .setParameters(table.properties())
        .setOwner(Fields.orAbsent(table.owner()))
        .setOwnerType(ownerType(table.attributes()))
        .setCreateTime(Fields.seconds(table.created()))
        .setRetention(number(table.attributes(), RETENTION))
        .setLastAccessTime(number(table.attributes(), LAST_ACCESS))
        .setRewriteEnabled(table.attributes().containsKey(REWRITE))
        .setViewOriginalText(view == null ? null : Fields.orAbsent(view.original()))
        .setViewExpandedText(view == null ? null : Fields.orAbsent(view.expanded()));
  }

  /** A partition with no storage takes its table's, and one with no location the default one. */
  public List<Partition> toPartitions(Table table, List<HmsPartition> structs) {
    StorageStructs storages = new StorageStructs();
    List<Partition> partitions = new ArrayList<>();
    for (HmsPartition struct : structs) {
      List<String> values = Fields.list(struct.getValues());
      if (values.size() != table.partitionColumns().size()) {
        throw Fields.invalid(
            "Invalid partition key & values; keys %s, values %s"
                .formatted(table.partitionColumns().stream().map(Column::name).toList(), values));
      }
      StorageDescriptor descriptor = struct.getSd();
      String location = descriptor == null ? "" : location(descriptor.getLocation());
      if (location.isEmpty() && !table.storage().location().isEmpty()) {
        location = PartitionNames.defaultLocation(table, values).text();
      }
      Storage storage =
          descriptor == null
              ? table.storage().withLocation(location)
              : storages.toStorage(descriptor, location);
      if (storage.columns().isEmpty()) {
        storage = storage.withColumns(table.storage().columns());
      }
      partitions.add(
          new Partition(
              values,
              storage,
              Fields.map(struct.getParameters()),
              Fields.time(struct.getCreateTime())));
    }
    return partitions;
  }

  /** A view of the partitions that makes each struct as it is sent, so that few exist at once. */
  public static List<HmsPartition> toStructs(TableName table, List<Partition> partitions) {
    StorageStructs storages = new StorageStructs();
    return new AbstractList<>() {
      @Override
      public HmsPartition get(int index) {
        Partition partition = partitions.get(index);
        return new HmsPartition()
            .setCatName(HiveNames.CATALOG)
            .setDbName(table.database())
            .setTableName(table.table())
            .setValues(partition.values())
            .setSd(storages.toStruct(partition.storage()))
            .setParameters(partition.properties())
            .setCreateTime(Fields.seconds(partition.created()));
      }

      @Override
      public int size() {
        return partitions.size();
      }
    };
  }

  public static StoredFunction toFunction(HmsFunction struct) {
    return new StoredFunction(
        HiveNames.database(struct.getDbName()),
        Fields.required(struct.getFunctionName(), "The function's name"),
        Fields.required(struct.getClassName(), "The function's class"),
        Fields.list(struct.getResourceUris()).stream()
            .map(
                resource ->
                    new StoredFunction.Resource(
                        StoredFunction.ResourceKind.valueOf(
                            Fields.required(resource.getResourceType(), "A resource's type")
                                .name()),
                        Fields.required(resource.getUri(), "A resource's URI")))
            .toList(),
        Fields.text(struct.getOwnerName()),
        Fields.time(struct.getCreateTime()));
  }

  public static HmsFunction toStruct(StoredFunction function) {
    return new HmsFunction()
        .setCatName(HiveNames.CATALOG)
        .setDbName(function.database())
        .setFunctionName(function.name())
        .setClassName(function.className())
        .setFunctionType(FunctionType.JAVA)
        .setResourceUris(
            function.resources().stream()
                .map(
                    resource ->
                        new ResourceUri(
                            ResourceType.valueOf(resource.kind().name()), resource.location()))
                .toList())
        .setOwnerName(Fields.orAbsent(function.owner()))
        .setOwnerType(PrincipalType.USER)
        .setCreateTime(Fields.seconds(function.created()));
  }

  public static PrincipalType ownerType(Map<String, String> attributes) {
    return PrincipalType.valueOf(
        attributes.getOrDefault(Grantee.OWNER_KIND, PrincipalType.USER.name()));
  }

  /**
   * As in Hive, the property EXTERNAL decides whether a table is managed, whatever its type says.
   */
  private static Table.Kind kind(HmsTable struct) {
    boolean external = Boolean.parseBoolean(Fields.map(struct.getParameters()).get("EXTERNAL"));
    return switch (Fields.text(struct.getTableType())) {
      case "", "MANAGED_TABLE", "EXTERNAL_TABLE" ->
          external ? Table.Kind.EXTERNAL_TABLE : Table.Kind.MANAGED_TABLE;
      case "VIRTUAL_VIEW" -> Table.Kind.VIRTUAL_VIEW;
      case "MATERIALIZED_VIEW" -> Table.Kind.MATERIALIZED_VIEW;
      default -> throw Fields.invalid("Skep has no tables of the type " + struct.getTableType());
    };
  }

  private String location(@Nullable String path) {
    return path == null || path.isEmpty() ? "" : files.resolve(path).text();
  }

  private static Map<String, String> ownerAttributes(@Nullable PrincipalType type) {
    Map<String, String> attributes = new TreeMap<>();
    if (type != null && type != PrincipalType.USER) {
      attributes.put(Grantee.OWNER_KIND, type.name());
    }
    return attributes;
  }

  private static void putNumber(Map<String, String> attributes, String key, int value) {
    if (value != 0) {
      attributes.put(key, String.valueOf(value));
    }
  }

  private static int number(Map<String, String> attributes, String key) {
    return Integer.parseInt(attributes.getOrDefault(key, "0"));
  }
}
