package io.skep.server.show;

import static io.skep.hiveql.parse.StringLiterals.quote;
import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Bucketing;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Constraint;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.Skew;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.type.ArrayType;
import io.skep.core.type.MapType;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.hiveql.parse.StringLiterals;
import io.skep.hiveql.syntax.Identifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * SHOW CREATE, in Hive's layout down to its trailing spaces. Constraints are the exception: they
 * stand among the columns, so that the text is one statement and replays to an equal table.
 */
final class CreateStatements {
  /** What the statement says in other ways, and what is true only of the present files. */
  private static final Set<String> OMITTED_PROPERTIES =
      Set.of(
          "comment",
          "EXTERNAL",
          "numFiles",
          "numFilesErasureCoded",
          "numPartitions",
          "numRows",
          "rawDataSize",
          "totalSize",
          "COLUMN_STATS_ACCURATE");

  private final Table table;
  private final String name;
  private final StringBuilder text = new StringBuilder();

  CreateStatements(Table table, boolean qualified) {
    this.table = table;
    this.name = qualified ? qualified(table.name()) : Identifier.quote(table.name().table());
  }

  static String database(Database database) {
    StringBuilder text = new StringBuilder("CREATE DATABASE " + Identifier.quote(database.name()));
    if (database.comment() != null) {
      text.append("\nCOMMENT\n  ").append(quote(database.comment()));
    }
    text.append("\nLOCATION\n  ").append(quote(database.location()));
    if (!database.properties().isEmpty()) {
      text.append("\nWITH DBPROPERTIES (").append(properties(database.properties()));
    }
    return text.toString();
  }

  String table(List<Constraint> constraints, boolean temporary) {
    if (table.view() != null) {
      String partitioning =
          table.isPartitioned()
              ? " PARTITIONED ON "
                  + names(table.partitionColumns().stream().map(Column::name).toList())
              : "";
      return "CREATE VIEW " + name + partitioning + " AS " + table.view().expanded();
    }
    text.append("CREATE ")
        .append(temporary ? "TEMPORARY " : "")
        .append(table.kind() == Table.Kind.EXTERNAL_TABLE ? "EXTERNAL " : "")
        .append("TABLE ")
        .append(name)
        .append('(')
        .append(
            list(
                Stream.concat(
                    table.storage().columns().stream().map(column -> column(column, constraints)),
                    constraints.stream()
                        .filter(constraint -> !isOnColumn(constraint))
                        .map(CreateStatements::constraint))));
    String comment = table.properties().get("comment");
    if (comment != null) {
      text.append("\nCOMMENT ").append(quote(comment));
    }
    if (table.isPartitioned()) {
      text.append("\nPARTITIONED BY ( ")
          .append(
              list(table.partitionColumns().stream().map(column -> column(column, constraints))));
    }
    appendLayout(table.storage());
    appendFormat(table.storage().format());
    text.append("\nLOCATION\n  ").append(quote(table.storage().location()));
    Map<String, String> properties = new HashMap<>(table.properties());
    properties.keySet().removeAll(OMITTED_PROPERTIES);
    if (!properties.isEmpty()) {
      text.append("\nTBLPROPERTIES (").append(properties(properties));
    }
    return text.toString();
  }

  private void appendLayout(Storage storage) {
    Bucketing bucketing = storage.bucketing();
    if (bucketing != null) {
      text.append("\nCLUSTERED BY (")
          .append(list(bucketing.columns().stream().map(Identifier::quote)));
      if (!bucketing.sortedBy().isEmpty()) {
        text.append("\nSORTED BY ( ")
            .append(
                list(
                    bucketing.sortedBy().stream()
                        .map(
                            key ->
                                Identifier.quote(key.name())
                                    + (key.ascending() ? " ASC" : " DESC"))))
            .append(' ');
      }
      text.append("\nINTO ").append(bucketing.count()).append(" BUCKETS");
    }
    Skew skew = storage.skew();
    if (skew != null) {
      text.append("\nSKEWED BY ")
          .append(names(skew.columns()))
          .append("\n  ON ")
          .append(
              row(
                  skew.values().stream()
                      .map(value -> row(value.stream().map(StringLiterals::quote)))))
          .append(skew.asDirectories() ? "\n  STORED AS DIRECTORIES" : "");
    }
  }

  private void appendFormat(StorageFormat format) {
    text.append("\nROW FORMAT SERDE \n  ").append(quote(format.serde())).append(' ');
    Map<String, String> properties = new HashMap<>(format.serdeProperties());
    properties.remove("serialization.format", "1");
    if (!properties.isEmpty()) {
      text.append("\nWITH SERDEPROPERTIES ( ").append(properties(properties)).append(' ');
    }
    text.append("\nSTORED AS INPUTFORMAT \n  ")
        .append(quote(format.inputFormat()))
        .append(" \nOUTPUTFORMAT \n  ")
        .append(quote(format.outputFormat()));
  }

  private static String column(Column column, List<Constraint> constraints) {
    StringJoiner definition =
        new StringJoiner(" ").add(Identifier.quote(column.name())).add(type(column.type()));
    constraints.stream()
        .filter(
            constraint -> isOnColumn(constraint) && constraint.columns().contains(column.name()))
        .forEach(constraint -> definition.add(constraint(constraint)));
    if (column.comment() != null) {
      definition.add("COMMENT " + quote(column.comment()));
    }
    return definition.toString();
  }

  private static boolean isOnColumn(Constraint constraint) {
    return switch (constraint.kind()) {
      case NOT_NULL, DEFAULT, CHECK -> !constraint.columns().isEmpty();
      case PRIMARY_KEY, FOREIGN_KEY, UNIQUE -> false;
    };
  }

  private static String constraint(Constraint constraint) {
    String rule =
        switch (constraint.kind()) {
          case NOT_NULL -> "NOT NULL";
          case DEFAULT -> "DEFAULT " + constraint.expression();
          case CHECK -> "CHECK (" + constraint.expression() + ")";
          case PRIMARY_KEY -> "PRIMARY KEY " + names(constraint.columns());
          case UNIQUE -> "UNIQUE " + names(constraint.columns());
          case FOREIGN_KEY -> {
            Constraint.Reference parent = requireNonNull(constraint.reference());
            yield "FOREIGN KEY %s REFERENCES %s%s"
                .formatted(
                    names(constraint.columns()),
                    qualified(parent.table()),
                    names(parent.columns()));
          }
        };
    return "CONSTRAINT %s %s %s NOVALIDATE %s"
        .formatted(
            Identifier.quote(constraint.name()),
            rule,
            constraint.enabled() ? "ENABLE" : "DISABLE",
            constraint.rely() ? "RELY" : "NORELY");
  }

  private static String type(Type type) {
    return switch (type) {
      case ArrayType array -> "array<" + type(array.element()) + ">";
      case MapType map -> "map<" + type(map.key()) + "," + type(map.value()) + ">";
      case StructType struct ->
          struct.fields().stream()
              .map(field -> Identifier.quote(field.name()) + ":" + type(field.type()))
              .collect(Collectors.joining(", ", "struct<", ">"));
      case UnionType union ->
          union.alternatives().stream()
              .map(CreateStatements::type)
              .collect(Collectors.joining(",", "uniontype<", ">"));
      default -> type.toString();
    };
  }

  private static String qualified(TableName name) {
    return Identifier.quote(name.database()) + "." + Identifier.quote(name.table());
  }

  private static String properties(Map<String, String> properties) {
    return list(
        new TreeMap<>(properties)
            .entrySet().stream()
                .map(entry -> quote(entry.getKey()) + "=" + quote(entry.getValue())));
  }

  /** Items on lines of their own, and the parenthesis that closes them. */
  private static String list(Stream<String> items) {
    return items.collect(Collectors.joining(", \n  ", "\n  ", ")"));
  }

  private static String names(List<String> names) {
    return row(names.stream().map(Identifier::quote));
  }

  private static String row(Stream<String> items) {
    return items.collect(Collectors.joining(",", "(", ")"));
  }
}
