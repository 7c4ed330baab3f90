package io.skep.formats.parquet;

import static java.util.Objects.requireNonNull;

import io.skep.formats.io.BadDataException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;
import org.jspecify.annotations.Nullable;

/**
 * A field of a file's schema, as it is written.
 *
 * @param definition the definition level of a value in which this field is present
 * @param repetition how many of this field and its ancestors repeat
 * @param column for a leaf, its position among the chunks of a row group
 */
record SchemaNode(
    SchemaElement element, List<SchemaNode> children, int definition, int repetition, int column) {
  private static final int MAX_DEPTH = 250;

  static SchemaNode parse(List<SchemaElement> elements) {
    return new Parser(elements.iterator()).next(0, 0, 0);
  }

  String name() {
    return requireNonNull(element.getName());
  }

  boolean isLeaf() {
    return children.isEmpty() && element.isSetType();
  }

  boolean repeats() {
    return element.getRepetition_type() == FieldRepetitionType.REPEATED;
  }

  @Nullable SchemaNode child(int position) {
    return position < children.size() ? children.get(position) : null;
  }

  /** The child with this name, in any letter case. */
  @Nullable SchemaNode child(String name) {
    for (SchemaNode child : children) {
      if (child.name().equalsIgnoreCase(name)) {
        return child;
      }
    }
    return null;
  }

  /** Rebuilds the tree from its depth-first listing. */
  private static final class Parser {
    private final Iterator<SchemaElement> elements;
    private int columns;

    Parser(Iterator<SchemaElement> elements) {
      this.elements = elements;
    }

    SchemaNode next(int depth, int parentDefinition, int parentRepetition) {
      if (depth > MAX_DEPTH || !elements.hasNext()) {
        throw BadDataException.corrupt("its schema is incomplete or nested too deeply");
      }
      SchemaElement element = elements.next();
      FieldRepetitionType kind =
          depth == 0 ? FieldRepetitionType.REQUIRED : element.getRepetition_type();
      int definition = parentDefinition + (kind == FieldRepetitionType.REQUIRED ? 0 : 1);
      int repetition = parentRepetition + (kind == FieldRepetitionType.REPEATED ? 1 : 0);
      List<SchemaNode> children = new ArrayList<>();
      for (int i = 0; i < element.getNum_children(); i++) {
        children.add(next(depth + 1, definition, repetition));
      }
      int column = children.isEmpty() && element.isSetType() ? columns++ : -1;
      return new SchemaNode(element, children, definition, repetition, column);
    }
  }
}
