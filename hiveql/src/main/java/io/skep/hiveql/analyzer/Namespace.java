package io.skep.hiveql.analyzer;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.plan.Symbol;
import io.skep.hiveql.syntax.Identifier;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The fields that a clause can name. */
final class Namespace {
  private final List<Field> fields;
  private final Map<String, List<Field>> byName;

  Namespace(List<Field> fields) {
    this.fields = fields;
    this.byName = fields.stream().collect(Collectors.groupingBy(Field::name));
  }

  /** The one field of this name, if there is any. */
  Optional<Field> find(List<String> qualifier, Identifier name) {
    Field found = null;
    for (Field field : byName.getOrDefault(name.name(), List.of())) {
      if (!field.answersTo(qualifier)) {
        continue;
      }
      if (found != null && !found.symbol().equals(field.symbol())) {
        throw ambiguous(name, found, field);
      }
      found = field;
    }
    return Optional.ofNullable(found);
  }

  /** Whether the field's {@link Field#reference} finds no other column. */
  boolean isUnambiguous(Field field) {
    List<String> qualifier = field.qualifier();
    return byName.getOrDefault(field.name(), List.of()).stream()
        .allMatch(other -> !other.answersTo(qualifier) || other.symbol().equals(field.symbol()));
  }

  /** Whether a bare name could mean one of these symbols. */
  boolean mayName(String name, Predicate<Symbol> test) {
    return byName.getOrDefault(name, List.of()).stream().map(Field::symbol).anyMatch(test);
  }

  /** What a star with this qualifier stands for. */
  List<Field> star(List<String> qualifier) {
    return fields.stream()
        .filter(field -> field.visibility() != Field.Visibility.BY_NAME)
        .filter(field -> field.answersTo(qualifier))
        .toList();
  }

  List<String> tables() {
    return fields.stream().map(Field::table).filter(Objects::nonNull).distinct().toList();
  }

  private static SkepException ambiguous(Identifier name, Field first, Field second) {
    String where =
        Objects.equals(first.table(), second.table())
            ? Objects.requireNonNullElse(first.table(), "the subquery") + " has it twice"
            : "it is in both " + first.table() + " and " + second.table();
    return new SkepException(
        ErrorCode.AMBIGUOUS_COLUMN,
        name.position(),
        "Ambiguous column reference " + name + ": " + where);
  }
}
