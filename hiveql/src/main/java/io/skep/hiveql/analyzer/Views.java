package io.skep.hiveql.analyzer;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.Node;
import io.skep.hiveql.syntax.Query;
import io.skep.hiveql.syntax.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;

/** Defines views and reads them. */
final class Views {
  private Views() {}

  static ViewDefinition define(String text, TableName name, List<String> names, Environment env) {
    TextEdits edits = TextEdits.recording();
    Rows rows = QueryPlanner.plan(env.parseQuery(text), env.withEdits(edits));
    List<Analysis.Input> inputs = env.planning().inputs();
    if (inputs.stream().anyMatch(input -> input.table().name().equals(name))) {
      throw recursive(name);
    }
    String expanded = edits.applyTo(text);
    if (names.isEmpty()) {
      return new ViewDefinition(ColumnNames.ofTable(rows.fields()), expanded, inputs);
    }
    if (names.size() != rows.fields().size()) {
      throw new SkepException(
          ErrorCode.INVALID_STATEMENT,
          "The view names %d columns, but its query has %d"
              .formatted(names.size(), rows.fields().size()));
    }
    List<Field> fields = new Namespace(rows.as(null, List.of()).fields()).star(List.of());
    List<Column> columns = new ArrayList<>();
    StringJoiner items = new StringJoiner(", ");
    for (int i = 0; i < names.size(); i++) {
      columns.add(new Column(names.get(i), fields.get(i).symbol().type()));
      items.add(fields.get(i).reference() + " AS " + Identifier.quote(names.get(i)));
    }
    // A line comment at the end of the query would swallow the closing parenthesis.
    String end = expanded.lines().toList().getLast().contains("--") ? "\n" : "";
    return new ViewDefinition(
        columns,
        "SELECT %s FROM (%s%s) %s".formatted(items, expanded, end, Identifier.quote(name.table())),
        inputs);
  }

  static Rows read(Table view, Relation.Named reference, Environment env) {
    if (env.views().contains(view.name())) {
      throw recursive(view.name()).at(reference.position());
    }
    Table.ViewText text = view.view();
    if (text == null) {
      throw Errors.invalid(reference, "The view " + view.name() + " has no query");
    }
    Rows rows;
    try {
      Query query = env.parseQuery(text.expanded().isBlank() ? text.original() : text.expanded());
      rows = QueryPlanner.plan(query, env.inView(view.name()));
    } catch (SkepException e) {
      String where =
          e.code() == ErrorCode.LIMIT_EXCEEDED ? "" : " (in the view " + view.name() + ")";
      throw new SkepException(e.code(), e.getMessage() + where, e).at(reference.position());
    }
    return rows.with(declaredFields(view, rows.fields(), reference));
  }

  /** Other engines store a star unexpanded, so their views' queries can gain columns. */
  private static List<Field> declaredFields(Table view, List<Field> actual, Node reference) {
    List<Column> declared = view.allColumns();
    boolean byPosition = declared.size() == actual.size();
    List<Field> fields = new ArrayList<>();
    for (Column column : declared) {
      String name = column.name().toLowerCase(Locale.ROOT);
      Optional<Field> source =
          byPosition
              ? Optional.of(actual.get(fields.size()))
              : actual.stream().filter(field -> field.name().equals(name)).findFirst();
      if (source.isEmpty()) {
        throw Errors.invalid(
            reference, "The query of the view " + view.name() + " no longer gives '" + name + "'");
      }
      fields.add(Field.of(name, source.get().symbol()));
    }
    return fields;
  }

  private static SkepException recursive(TableName view) {
    return new SkepException(
        ErrorCode.INVALID_STATEMENT, "The view " + view + " would read itself");
  }
}
