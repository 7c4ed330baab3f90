package io.skep.formats.avro;

import static java.util.stream.Collectors.joining;

import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.formats.evolve.ZoneShift;
import io.skep.formats.io.BadDataException;
import io.skep.formats.io.FileInput;
import io.skep.formats.spi.FileKind;
import io.skep.formats.spi.OpenSplit;
import io.skep.formats.spi.StoredRows;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.SeekableInput;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.Decoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.jspecify.annotations.Nullable;

/**
 * Reads the blocks that start in a split. Columns are found by name or alias, or take a default.
 */
final class AvroRows implements StoredRows {
  private record Target(AvroReaders.Reader reader, Vector vector) {}

  private record Constant(Vector value, Vector vector) {}

  private final OpenSplit split;
  private final DataFileReader<Object> file;
  private final List<Schema.Field> fields;
  private final List<@Nullable Vector> columns = new ArrayList<>();
  private final @Nullable Target[] targets;
  private final List<Constant> constants = new ArrayList<>();
  private final long[] offsets = new long[Batch.CAPACITY];
  private int rows;
  private long checkedBlock;

  AvroRows(OpenSplit split) throws IOException {
    this.split = split;
    if (FileKind.of(split.input()) != FileKind.AVRO) {
      throw FileKind.AVRO.notFoundIn(split.input());
    }
    file =
        new DataFileReader<>(
            new Input(split.input().stream(0), split.input().size()), new RowReader());
    if (file.getSchema().getType() != Schema.Type.RECORD) {
      throw new BadDataException("its values are not records");
    }
    fields = file.getSchema().getFields();
    targets = new Target[fields.size()];
    AvroReaders readers = readers();
    List<Schema.Field> declared =
        AvroSchemas.declared(split.options(), split.spec().files())
            .map(Schema::getFields)
            .orElse(List.of());
    for (int position : split.spec().projection()) {
      String name = split.spec().table().storage().columns().get(position).name();
      columns.add(bind(name, find(declared, Set.of(name)), readers));
    }
    if (split.start() > 0) {
      file.sync(split.start());
    }
  }

  private AvroReaders readers() {
    String zone = file.getMetaString(AvroFormat.TIME_ZONE);
    String legacy = file.getMetaString(AvroFormat.LEGACY_ZONE_RULES);
    return new AvroReaders(
        ZoneShift.of(
            zone == null ? ZoneId.systemDefault() : ZoneId.of(zone, ZoneId.SHORT_IDS),
            legacy == null ? zone == null : Boolean.parseBoolean(legacy)),
        !Boolean.parseBoolean(file.getMetaString(AvroFormat.PROLEPTIC)));
  }

  private @Nullable Vector bind(String name, Optional<Schema.Field> declared, AvroReaders readers)
      throws IOException {
    Optional<Schema.Field> stored =
        find(fields, Set.of(name))
            .or(() -> declared.flatMap(field -> find(fields, field.aliases())));
    if (stored.isPresent()) {
      Schema schema = stored.get().schema();
      Target target = targets[stored.get().pos()];
      if (target == null) {
        Vector vector = Vector.create(AvroSchemas.type(schema), Batch.CAPACITY);
        target = new Target(readers.of(schema), vector);
        targets[stored.get().pos()] = target;
      }
      return target.vector();
    }
    if (declared.isEmpty() || !declared.get().hasDefaultValue()) {
      return null;
    }
    Vector value = defaultValue(declared.get(), readers);
    constants.add(new Constant(value, Vector.create(value.type(), Batch.CAPACITY)));
    return constants.getLast().vector();
  }

  private static Optional<Schema.Field> find(List<Schema.Field> fields, Set<String> names) {
    return fields.stream()
        .filter(field -> names.stream().anyMatch(field.name()::equalsIgnoreCase))
        .findFirst();
  }

  private static Vector defaultValue(Schema.Field field, AvroReaders readers) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new GenericDatumWriter<>(field.schema())
        .write(
            GenericData.get().getDefaultValue(field),
            EncoderFactory.get().directBinaryEncoder(bytes, null));
    BinaryDecoder in = DecoderFactory.get().binaryDecoder(bytes.toByteArray(), null);
    Vector value = Vector.create(AvroSchemas.type(field.schema()), 1);
    readers.of(field.schema()).read(in, value, 0);
    return value;
  }

  boolean readsAnyField() {
    return Stream.of(targets).anyMatch(Objects::nonNull);
  }

  String fieldNames() {
    return fields.stream().map(Schema.Field::name).collect(joining(", "));
  }

  @Override
  public List<@Nullable Vector> columns() {
    return columns;
  }

  @Override
  public int read() throws IOException {
    for (rows = 0; rows < Batch.CAPACITY && !file.pastSync(split.end()); rows++) {
      if (file.previousSync() != checkedBlock) {
        checkBlock();
      }
      if (!file.hasNext()) {
        throw BadDataException.corrupt("a block has no rows");
      }
      offsets[rows] = file.previousSync();
      file.next(null);
      for (Constant constant : constants) {
        constant.vector().copy(rows, constant.value(), 0);
      }
    }
    return rows;
  }

  /** The library believes any size, and takes a block that is cut short for the end of the file. */
  private void checkBlock() throws IOException {
    checkedBlock = file.previousSync();
    FileInput.Cursor cursor = split.input().stream(checkedBlock);
    Decoder header =
        DecoderFactory.get().directBinaryDecoder(new BufferedInputStream(cursor, 32), null);
    header.readLong();
    split.input().checkRange(checkedBlock, header.readLong());
  }

  @Override
  public long blockOffset(int row) {
    return offsets[row];
  }

  @Override
  public boolean matchesFieldsByName() {
    return true;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  /** Puts a record in the next row, and makes no object of it. */
  private final class RowReader extends GenericDatumReader<Object> {
    @Override
    public Object read(Object reuse, Decoder in) throws IOException {
      for (int i = 0; i < targets.length; i++) {
        Target target = targets[i];
        if (target == null) {
          skip(fields.get(i).schema(), in);
        } else {
          target.reader().read(in, target.vector(), rows);
        }
      }
      return this;
    }
  }

  private record Input(FileInput.Cursor cursor, long length) implements SeekableInput {
    @Override
    public void seek(long position) {
      cursor.seek(position);
    }

    @Override
    public long tell() {
      return cursor.position();
    }

    @Override
    public int read(byte[] bytes, int offset, int count) throws IOException {
      return cursor.read(bytes, offset, count);
    }

    @Override
    public void close() {}
  }
}
