package io.skep.server.show;

import io.skep.core.catalog.Constraint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What DESCRIBE FORMATTED and DESCRIBE EXTENDED both say of constraints. */
final class ConstraintDescription {
  private ConstraintDescription() {}

  static SortedMap<Constraint.Kind, List<Constraint>> byKind(List<Constraint> constraints) {
    return constraints.stream()
        .collect(Collectors.groupingBy(Constraint::kind, TreeMap::new, Collectors.toList()));
  }

  static String heading(Constraint.Kind kind) {
    return switch (kind) {
      case PRIMARY_KEY -> "Primary Key";
      case FOREIGN_KEY -> "Foreign Keys";
      case UNIQUE -> "Unique Constraints";
      case NOT_NULL -> "Not Null Constraints";
      case DEFAULT -> "Default Constraints";
      case CHECK -> "Check Constraints";
    };
  }

  /** For each of a constraint's columns, its labelled facts in Hive's order. */
  static List<Map<String, String>> fields(Constraint constraint) {
    List<String> columns = constraint.columns().isEmpty() ? List.of("null") : constraint.columns();
    List<Map<String, String>> all = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      Map<String, String> fields = new LinkedHashMap<>();
      Constraint.Reference parent = constraint.reference();
      if (parent != null) {
        fields.put("Parent Column Name", parent.table() + "." + parent.columns().get(i));
      }
      fields.put("Column Name", columns.get(i));
      switch (constraint.kind()) {
        case FOREIGN_KEY, UNIQUE -> fields.put("Key Sequence", Integer.toString(i + 1));
        case DEFAULT -> fields.put("Default Value", String.valueOf(constraint.expression()));
        case CHECK -> fields.put("Check Value", String.valueOf(constraint.expression()));
        case PRIMARY_KEY, NOT_NULL -> {}
      }
      all.add(fields);
    }
    return all;
  }
}
