package io.skep.formats.evolve;

import io.skep.core.catalog.Column;
import io.skep.core.type.ArrayType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.formats.io.BadDataException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How values are read after ALTER TABLE has changed their column's type. */
public final class Converters {
  private final boolean fieldsByName;
  private final ScalarConverters scalars;

  public Converters(boolean fieldsByName, ZoneId zone) {
    this.fieldsByName = fieldsByName;
    this.scalars = new ScalarConverters(zone);
  }

  public Converter forColumn(Type stored, Column column) {
    return find(stored, column.type())
        .orElseThrow(
            () ->
                new BadDataException(
                    "it holds column %s as %s, which cannot be read as %s"
                        .formatted(column.name(), stored, column.type())));
  }

  private Optional<Converter> find(Type from, Type to) {
    if (from.equals(to)) {
      return Optional.of((source, sourceRow, target, row) -> target.copy(row, source, sourceRow));
    }
    if (from == Primitive.VOID) {
      return Optional.of((_, _, target, row) -> target.setNull(row));
    }
    return switch (from) {
      case ArrayType array when to instanceof ArrayType wanted ->
          findAll(List.of(array.element()), List.of(wanted.element())).map(Converters::repeated);
      case MapType map when to instanceof MapType wanted ->
          findAll(List.of(map.key(), map.value()), List.of(wanted.key(), wanted.value()))
              .map(Converters::repeated);
      case StructType struct when to instanceof StructType wanted -> struct(struct, wanted);
      case UnionType union when to instanceof UnionType wanted ->
          findAll(union.alternatives(), wanted.alternatives()).map(Converters::union);
      default -> from.isComplex() || to.isComplex() ? Optional.empty() : scalars.find(from, to);
    };
  }

  private Optional<List<Converter>> findAll(List<Type> from, List<Type> to) {
    List<Converter> converters = new ArrayList<>();
    for (int i = 0; i < Math.min(from.size(), to.size()); i++) {
      find(from.get(i), to.get(i)).ifPresent(converters::add);
    }
    return converters.size() == from.size() ? Optional.of(converters) : Optional.empty();
  }

  private static Converter repeated(List<Converter> children) {
    return (source, sourceRow, target, row) -> {
      RepeatedVector from = (RepeatedVector) source;
      RepeatedVector to = (RepeatedVector) target;
      int length = from.length(sourceRow);
      int offset = to.allocate(row, length);
      for (int child = 0; child < children.size(); child++) {
        Vector fromChild = from.children().get(child);
        Vector toChild = to.children().get(child);
        for (int i = 0; i < length; i++) {
          children
              .get(child)
              .convertNullable(fromChild, from.offset(sourceRow) + i, toChild, offset + i);
        }
      }
      if (to instanceof MapVector map) {
        MapKeys.keepLast(map, row);
      }
    };
  }

  private Optional<Converter> struct(StructType from, StructType to) {
    int count = to.fields().size();
    int[] positions = new int[count];
    List<Type> storedTypes = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int position = fieldsByName ? from.indexOf(to.fields().get(i).name()) : i;
      positions[i] = position < from.fields().size() ? position : -1;
      storedTypes.add(positions[i] < 0 ? Primitive.VOID : from.fields().get(position).type());
    }
    return findAll(storedTypes, to.fieldTypes()).map(fields -> struct(fields, positions));
  }

  private static Converter struct(List<Converter> fields, int[] positions) {
    return (source, sourceRow, target, row) -> {
      for (int i = 0; i < positions.length; i++) {
        Vector field = ((StructVector) target).fields().get(i);
        if (positions[i] < 0) {
          field.setNull(row);
        } else {
          Vector stored = ((StructVector) source).fields().get(positions[i]);
          fields.get(i).convertNullable(stored, sourceRow, field, row);
        }
      }
    };
  }

  private static Converter union(List<Converter> alternatives) {
    return (source, sourceRow, target, row) -> {
      UnionVector from = (UnionVector) source;
      UnionVector to = (UnionVector) target;
      int tag = from.tags()[sourceRow];
      to.tags()[row] = tag;
      alternatives
          .get(tag)
          .convertNullable(
              from.alternatives().get(tag), sourceRow, to.alternatives().get(tag), row);
    };
  }
}
