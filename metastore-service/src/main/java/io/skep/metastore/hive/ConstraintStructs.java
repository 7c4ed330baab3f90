package io.skep.metastore.hive;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Constraint.Kind;
import io.skep.core.catalog.TableName;
import io.skep.thrift.metastore.SQLAllTableConstraints;
import io.skep.thrift.metastore.SQLCheckConstraint;
import io.skep.thrift.metastore.SQLDefaultConstraint;
import io.skep.thrift.metastore.SQLForeignKey;
import io.skep.thrift.metastore.SQLNotNullConstraint;
import io.skep.thrift.metastore.SQLPrimaryKey;
import io.skep.thrift.metastore.SQLUniqueConstraint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.apache.thrift.TBase;
import org.apache.thrift.TFieldIdEnum;
import org.jspecify.annotations.Nullable;

/** Converts constraints, of which Hive has one struct for each column. */
public final class ConstraintStructs {
  /** One column of a constraint, and its place among the others. */
  private record Part(TableName table, int sequence, Constraint constraint) {}

  private ConstraintStructs() {}

  /** The constraints by their tables. Those with no name are given one. */
  public static Map<TableName, List<Constraint>> toConstraints(SQLAllTableConstraints structs) {
    List<Part> parts = new ArrayList<>();
    BiConsumer<Kind, @Nullable List<? extends TBase<?, ?>>> add =
        (kind, list) -> Fields.list(list).forEach(struct -> parts.add(part(kind, fields(struct))));
    add.accept(Kind.PRIMARY_KEY, structs.getPrimaryKeys());
    add.accept(Kind.FOREIGN_KEY, structs.getForeignKeys());
    add.accept(Kind.UNIQUE, structs.getUniqueConstraints());
    add.accept(Kind.NOT_NULL, structs.getNotNullConstraints());
    add.accept(Kind.DEFAULT, structs.getDefaultConstraints());
    add.accept(Kind.CHECK, structs.getCheckConstraints());
    return assemble(parts);
  }

  /** The structs of a table's constraints, with every list present. */
  public static SQLAllTableConstraints toStructs(TableName table, List<Constraint> constraints) {
    SQLAllTableConstraints all =
        new SQLAllTableConstraints()
            .setPrimaryKeys(new ArrayList<>())
            .setForeignKeys(new ArrayList<>())
            .setUniqueConstraints(new ArrayList<>())
            .setNotNullConstraints(new ArrayList<>())
            .setDefaultConstraints(new ArrayList<>())
            .setCheckConstraints(new ArrayList<>());
    for (Constraint constraint : constraints) {
      for (int i = 0; i < Math.max(1, constraint.columns().size()); i++) {
        add(all, table, constraint, i);
      }
    }
    return all;
  }

  private static void add(
      SQLAllTableConstraints all, TableName table, Constraint constraint, int position) {
    String catalog = HiveNames.CATALOG;
    String database = table.database();
    String name = constraint.name();
    String column = constraint.columns().isEmpty() ? null : constraint.columns().get(position);
    boolean enabled = constraint.enabled();
    boolean validated = constraint.validated();
    boolean rely = constraint.rely();
    switch (constraint.kind()) {
      case PRIMARY_KEY ->
          all.addToPrimaryKeys(
              new SQLPrimaryKey(
                      database, table.table(), column, position + 1, name, enabled, validated, rely)
                  .setCatName(catalog));
      case FOREIGN_KEY -> {
        Constraint.Reference parent = requireNonNull(constraint.reference());
        all.addToForeignKeys(
            new SQLForeignKey(
                    parent.table().database(),
                    parent.table().table(),
                    parent.columns().get(position),
                    database,
                    table.table(),
                    column,
                    position + 1,
                    0,
                    0,
                    name,
                    null,
                    enabled,
                    validated,
                    rely)
                .setCatName(catalog));
      }
      case UNIQUE ->
          all.addToUniqueConstraints(
              new SQLUniqueConstraint(
                  catalog,
                  database,
                  table.table(),
                  column,
                  position + 1,
                  name,
                  enabled,
                  validated,
                  rely));
      case NOT_NULL ->
          all.addToNotNullConstraints(
              new SQLNotNullConstraint(
                  catalog, database, table.table(), column, name, enabled, validated, rely));
      case DEFAULT ->
          all.addToDefaultConstraints(
              new SQLDefaultConstraint(
                  catalog,
                  database,
                  table.table(),
                  column,
                  constraint.expression(),
                  name,
                  enabled,
                  validated,
                  rely));
      case CHECK ->
          all.addToCheckConstraints(
              new SQLCheckConstraint(
                  catalog,
                  database,
                  table.table(),
                  column,
                  constraint.expression(),
                  name,
                  enabled,
                  validated,
                  rely));
    }
  }

  /** The six structs differ in little but their types, so their fields are read by name. */
  private static Part part(Kind kind, Map<String, String> fields) {
    String own = kind == Kind.FOREIGN_KEY ? "fk" : "";
    String nameField =
        switch (kind) {
          case PRIMARY_KEY -> "pk_name";
          case FOREIGN_KEY -> "fk_name";
          case UNIQUE -> "uk_name";
          case NOT_NULL -> "nn_name";
          case DEFAULT, CHECK -> "dc_name";
        };
    Constraint.Reference parent =
        kind == Kind.FOREIGN_KEY
            ? new Constraint.Reference(
                HiveNames.table(fields.get("pktable_db"), fields.get("pktable_name")),
                column(fields.get("pkcolumn_name")))
            : null;
    return new Part(
        HiveNames.table(fields.get(own + "table_db"), fields.get(own + "table_name")),
        Integer.parseInt(fields.getOrDefault("key_seq", "1")),
        new Constraint(
            fields.getOrDefault(nameField, ""),
            kind,
            column(fields.get(own + "column_name")),
            Boolean.parseBoolean(fields.get("enable_cstr")),
            Boolean.parseBoolean(fields.get("validate_cstr")),
            Boolean.parseBoolean(fields.get("rely_cstr")),
            fields.get(kind == Kind.CHECK ? "check_expression" : "default_value"),
            parent));
  }

  private static <F extends TFieldIdEnum> Map<String, String> fields(TBase<?, F> struct) {
    Map<String, String> fields = new HashMap<>();
    // Their field ids count from 1 with no gaps.
    for (int id = 1; struct.fieldForId(id) != null; id++) {
      F field = struct.fieldForId(id);
      if (struct.isSet(field)) {
        fields.put(field.getFieldName(), String.valueOf(struct.getFieldValue(field)));
      }
    }
    return fields;
  }

  /** Parts with one name belong together. Among unnamed ones, each first column starts another. */
  private static Map<TableName, List<Constraint>> assemble(List<Part> parts) {
    Map<List<Object>, List<Part>> groups = new LinkedHashMap<>();
    String madeName = madeName();
    for (Part part : parts) {
      madeName = part.sequence() <= 1 ? madeName() : madeName;
      String name = part.constraint().name().isEmpty() ? madeName : part.constraint().name();
      groups
          .computeIfAbsent(
              List.of(part.table(), part.constraint().kind(), name), _ -> new ArrayList<>())
          .add(part);
    }
    Map<TableName, List<Constraint>> constraints = new LinkedHashMap<>();
    groups.forEach(
        (key, group) ->
            constraints
                .computeIfAbsent(group.getFirst().table(), _ -> new ArrayList<>())
                .add(join((String) key.getLast(), group)));
    return constraints;
  }

  private static Constraint join(String name, List<Part> group) {
    List<Constraint> parts =
        group.stream()
            .sorted(Comparator.comparingInt(Part::sequence))
            .map(Part::constraint)
            .toList();
    Constraint first = parts.getFirst();
    Constraint.Reference reference =
        first.reference() == null
            ? null
            : new Constraint.Reference(
                first.reference().table(),
                parts.stream()
                    .flatMap(part -> requireNonNull(part.reference()).columns().stream())
                    .toList());
    return new Constraint(
        name.toLowerCase(Locale.ROOT),
        first.kind(),
        parts.stream().flatMap(part -> part.columns().stream()).toList(),
        first.enabled(),
        first.validated(),
        first.rely(),
        first.expression(),
        reference);
  }

  private static String madeName() {
    return "constraint_" + UUID.randomUUID().toString().replace("-", "");
  }

  private static List<String> column(@Nullable String name) {
    return name == null ? List.of() : List.of(name.toLowerCase(Locale.ROOT));
  }
}
