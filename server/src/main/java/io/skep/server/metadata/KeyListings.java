package io.skep.server.metadata;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.TableName;
import io.skep.server.command.Command;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists primary and foreign keys. Names here are exact, not patterns. */
public final class KeyListings {
  private static final Layout PRIMARY_KEYS =
      new Layout("TABLE_CAT, TABLE_SCHEM, TABLE_NAME, COLUMN_NAME, KEY_SEQ int, PK_NAME");
  private static final Layout FOREIGN_KEYS =
      new Layout(
          """
          PKTABLE_CAT, PKTABLE_SCHEM, PKTABLE_NAME, PKCOLUMN_NAME, FKTABLE_CAT, FKTABLE_SCHEM,
          FKTABLE_NAME, FKCOLUMN_NAME, KEY_SEQ int, UPDATE_RULE int, DELETE_RULE int, FK_NAME,
          PK_NAME, DEFERRABILITY int
          """);

  private final Catalog catalog;

  public KeyListings(Catalog catalog) {
    this.catalog = catalog;
  }

  public Command primaryKeys(@Nullable TableName table) {
    return PRIMARY_KEYS.listing(
        () ->
            Stream.ofNullable(table)
                .flatMap(
                    name ->
                        keys(name, Constraint.Kind.PRIMARY_KEY)
                            .flatMap(key -> primaryKey(name, key))));
  }

  /** The keys of the child that refer to the parent. Either may be left open. */
  public Command foreignKeys(@Nullable TableName parent, @Nullable TableName child) {
    return FOREIGN_KEYS.listing(
        () ->
            children(parent, child)
                .flatMap(
                    name ->
                        keys(name, Constraint.Kind.FOREIGN_KEY)
                            .filter(
                                key ->
                                    parent == null
                                        || requireNonNull(key.reference()).table().equals(parent))
                            .flatMap(key -> foreignKey(name, key))));
  }

  private Stream<TableName> children(@Nullable TableName parent, @Nullable TableName child) {
    if (child != null || parent == null || catalog.findTable(parent).isEmpty()) {
      return Stream.ofNullable(child);
    }
    return catalog.referringKeys(parent).keySet().stream()
        .sorted(Comparator.comparing(TableName::toString));
  }

  private Stream<Constraint> keys(TableName table, Constraint.Kind kind) {
    return catalog.findTable(table).stream()
        .flatMap(_ -> catalog.constraints(table).stream())
        .filter(key -> key.kind() == kind);
  }

  private static Stream<Layout.Row> primaryKey(TableName table, Constraint key) {
    return IntStream.range(0, key.columns().size())
        .mapToObj(
            index ->
                PRIMARY_KEYS
                    .row()
                    .set("TABLE_SCHEM", table.database())
                    .set("TABLE_NAME", table.table())
                    .set("COLUMN_NAME", key.columns().get(index))
                    .set("KEY_SEQ", index + 1)
                    .set("PK_NAME", key.name()));
  }

  private Stream<Layout.Row> foreignKey(TableName table, Constraint key) {
    Constraint.Reference parent = requireNonNull(key.reference());
    String parentKey =
        keys(parent.table(), Constraint.Kind.PRIMARY_KEY)
            .map(Constraint::name)
            .findFirst()
            .orElse(null);
    return IntStream.range(0, key.columns().size())
        .mapToObj(
            index ->
                FOREIGN_KEYS
                    .row()
                    .set("PKTABLE_SCHEM", parent.table().database())
                    .set("PKTABLE_NAME", parent.table().table())
                    .set("PKCOLUMN_NAME", parent.columns().get(index))
                    .set("FKTABLE_SCHEM", table.database())
                    .set("FKTABLE_NAME", table.table())
                    .set("FKCOLUMN_NAME", key.columns().get(index))
                    .set("KEY_SEQ", index + 1)
                    .set("UPDATE_RULE", 0)
                    .set("DELETE_RULE", 0)
                    .set("FK_NAME", key.name())
                    .set("PK_NAME", parentKey)
                    .set("DEFERRABILITY", 0));
  }
}
