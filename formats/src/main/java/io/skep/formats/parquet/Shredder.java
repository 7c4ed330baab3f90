package io.skep.formats.parquet;

import io.skep.core.catalog.Column;
import io.skep.core.type.ArrayType;
import io.skep.core.type.MapType;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.Vector;
import io.skep.formats.spi.FormatOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.ListType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;

/** Lays a table's columns out as a file's schema, and takes batches apart into its leaves. */
final class Shredder {
  private interface Field {
    void write(Vector values, Entries entries) throws IOException;
  }

  /**
   * Where a field is in the schema.
   *
   * @param definition the level of an entry in which the field is present
   */
  record Place(List<String> path, int repetition, int definition) {
    Place child(String name, FieldRepetitionType kind) {
      return new Place(
          Stream.concat(path.stream(), Stream.of(name)).toList(),
          repetition + (kind == FieldRepetitionType.REPEATED ? 1 : 0),
          definition + (kind == FieldRepetitionType.REQUIRED ? 0 : 1));
    }
  }

  private final FormatOptions options;
  private final List<SchemaElement> schema = new ArrayList<>();
  private final List<ChunkWriter> leaves = new ArrayList<>();
  private final List<Field> columns = new ArrayList<>();
  private final Entries rows = new Entries();

  Shredder(FormatOptions options) {
    this.options = options;
    schema.add(new SchemaElement("hive_schema").setNum_children(options.columns().size()));
    for (Column column : options.columns()) {
      columns.add(optional(column.name(), column.type(), new Place(List.of(), 0, 0)));
    }
  }

  List<SchemaElement> schema() {
    return schema;
  }

  List<ChunkWriter> leaves() {
    return leaves;
  }

  void write(Batch batch) throws IOException {
    rows.setToRows(batch.size());
    writeAll(columns, batch.columns(), rows);
  }

  private static void writeAll(List<Field> fields, List<Vector> values, Entries entries)
      throws IOException {
    for (int i = 0; i < fields.size(); i++) {
      fields.get(i).write(values.get(i), entries);
    }
  }

  private Field optional(String name, Type type, Place parent) {
    Field field = field(name, type, FieldRepetitionType.OPTIONAL, parent);
    Entries own = new Entries();
    return (values, entries) -> {
      own.setToOptional(entries, values);
      field.write(values, own);
    };
  }

  private Field field(String name, Type type, FieldRepetitionType kind, Place parent) {
    SchemaElement element = new SchemaElement(name).setRepetition_type(kind);
    schema.add(element);
    Place place = parent.child(name, kind);
    return switch (type) {
      case ArrayType array -> {
        element
            .setConverted_type(ConvertedType.LIST)
            .setLogicalType(LogicalType.LIST(new ListType()));
        Place list = repeatedGroup(element, "list", 1, place);
        yield collection(list, List.of(optional("element", array.element(), list)));
      }
      case MapType map -> {
        element
            .setConverted_type(ConvertedType.MAP)
            .setLogicalType(LogicalType.MAP(new org.apache.parquet.format.MapType()));
        Place pairs = repeatedGroup(element, "key_value", 2, place);
        yield collection(
            pairs,
            List.of(
                field("key", map.key(), FieldRepetitionType.REQUIRED, pairs),
                optional("value", map.value(), pairs)));
      }
      case StructType struct -> {
        element.setNum_children(struct.fields().size());
        List<Field> fields = new ArrayList<>();
        struct.fields().forEach(each -> fields.add(optional(each.name(), each.type(), place)));
        yield (values, entries) -> writeAll(fields, ((StructVector) values).fields(), entries);
      }
      default -> {
        ChunkWriter leaf =
            new ChunkWriter(place, element, LeafTypes.declare(type, element, options), options);
        leaves.add(leaf);
        yield leaf::write;
      }
    };
  }

  private Place repeatedGroup(SchemaElement parent, String name, int children, Place place) {
    parent.setNum_children(1);
    schema.add(
        new SchemaElement(name)
            .setRepetition_type(FieldRepetitionType.REPEATED)
            .setNum_children(children));
    return place.child(name, FieldRepetitionType.REPEATED);
  }

  private static Field collection(Place place, List<Field> children) {
    Entries elements = new Entries();
    return (values, entries) -> {
      elements.setToElements(entries, (RepeatedVector) values, place.repetition());
      writeAll(children, ((RepeatedVector) values).children(), elements);
    };
  }
}
