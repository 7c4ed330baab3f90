package io.skep.hiveql.analyzer;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.RowId;
import io.skep.core.catalog.Table;
import io.skep.core.type.Primitive;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.Scan;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.QualifiedName;
import io.skep.hiveql.syntax.Relation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Plans a FROM clause. */
final class RelationPlanner {
  private RelationPlanner() {}

  static Rows plan(Relation relation, Environment env) {
    return plan(relation, Set.of(), env);
  }

  /** The small tables are those that a MAPJOIN hint names. */
  static Rows plan(Relation relation, Set<String> smallTables, Environment env) {
    return switch (relation) {
      case Relation.Named named -> named(named, env);
      case Relation.Derived derived -> derived(derived, env);
      case Relation.Join join ->
          JoinPlanner.plan(
              join,
              plan(join.left(), smallTables, env),
              plan(join.right(), smallTables, env),
              smallTables,
              env);
      case Relation.Lateral lateral ->
          Generator.lateralView(plan(lateral.input(), smallTables, env), lateral.view(), env);
    };
  }

  private static Rows derived(Relation.Derived derived, Environment env) {
    Identifier alias = derived.alias();
    env.edits().quote(alias);
    return QueryPlanner.plan(derived.query(), env)
        .as(alias == null ? null : alias.name(), derived.columns());
  }

  private static Rows named(Relation.Named named, Environment env) {
    QualifiedName name = named.name();
    String alias = Objects.requireNonNullElse(named.alias(), name.object()).name();
    env.edits().quote(named.alias());
    if (name.database() == null && env.commonTables() != null) {
      Optional<Rows> common = env.commonTables().read(name.object().name(), alias);
      if (common.isPresent()) {
        return Samples.apply(common.get(), named, null, env);
      }
    }
    Table table = env.planning().table(name, env.database());
    env.planning().noteInput(table, env.views().isEmpty() ? null : env.views().getLast());
    env.edits()
        .replace(
            name.span(),
            () ->
                Identifier.quote(table.name().database())
                    + "."
                    + Identifier.quote(table.name().table()));
    Rows rows =
        table.kind() == Table.Kind.VIRTUAL_VIEW
            ? Views.read(table, named, env)
            : scan(withProperties(table, named.properties()), env);
    String database = named.alias() == null ? table.name().database() : null;
    List<Field> fields =
        rows.fields().stream()
            .map(
                field ->
                    new Field(database, alias, field.name(), field.symbol(), field.visibility()))
            .toList();
    return Samples.apply(rows.with(fields), named, table, env);
  }

  private static Table withProperties(Table table, Map<String, String> overrides) {
    if (overrides.isEmpty()) {
      return table;
    }
    Map<String, String> properties = new LinkedHashMap<>(table.properties());
    properties.putAll(overrides);
    return table.withProperties(properties);
  }

  /** Reads every column. The optimizer drops those that nothing uses. */
  static Rows scan(Table table, Environment env) {
    List<Scan.ScanColumn> columns = new ArrayList<>();
    List<Field> fields = new ArrayList<>();
    int dataColumns = table.storage().columns().size();
    for (Column column : table.allColumns()) {
      int index = columns.size();
      Symbol symbol = env.symbol(column.name().toLowerCase(Locale.ROOT), column.type());
      Scan.Source source =
          index < dataColumns
              ? new Scan.DataColumn(index)
              : new Scan.PartitionColumn(index - dataColumns);
      columns.add(new Scan.ScanColumn(symbol, source));
      fields.add(Field.of(symbol.name(), symbol));
    }
    Set<String> taken = fields.stream().map(Field::name).collect(Collectors.toSet());
    RowOrder order = RowOrder.NONE;
    for (Scan.VirtualColumn virtual : Scan.VirtualColumn.values()) {
      if (virtual == Scan.VirtualColumn.ROW_ID
          && (!table.isTransactional() || table.isInsertOnly())) {
        continue;
      }
      Symbol symbol = virtualSymbol(virtual, env);
      columns.add(new Scan.ScanColumn(symbol, virtual));
      if (virtual == Scan.VirtualColumn.ROW_POSITION) {
        order = RowOrder.by(symbol);
      } else if (!taken.contains(symbol.name())) {
        fields.add(Field.of(symbol.name(), symbol).with(Field.Visibility.BY_NAME));
      }
    }
    return new Rows(new Scan(table, columns, Literal.TRUE), fields, order);
  }

  private static Symbol virtualSymbol(Scan.VirtualColumn column, Environment env) {
    return switch (column) {
      case INPUT_FILE_NAME -> env.symbol("input__file__name", Primitive.STRING);
      case BLOCK_OFFSET -> env.symbol("block__offset__inside__file", Primitive.BIGINT);
      case ROW_ID -> env.symbol(RowId.NAME, RowId.TYPE);
      case ROW_POSITION -> env.symbol("row__position", Primitive.BIGINT);
    };
  }
}
