package io.skep.formats.avro;

import io.skep.core.catalog.Column;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.formats.FormatSettings;
import io.skep.formats.WriteSpec;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.RowWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.EncoderFactory;

/** Writes rows by the table's schema. Times are written as UTC, and marked so for Hive. */
final class AvroRowWriter implements RowWriter {
  private final List<AvroWriters.Writer> writers = new ArrayList<>();
  private final DataFileWriter<Object> file = new DataFileWriter<>(new GenericDatumWriter<>());
  private final ByteArrayOutputStream record = new ByteArrayOutputStream();
  private final BinaryEncoder encoder = EncoderFactory.get().binaryEncoder(record, null);

  AvroRowWriter(OutputStream out, WriteSpec spec) throws IOException {
    FormatOptions options = FormatOptions.of(spec);
    Optional<Schema> declared = AvroSchemas.declared(options, spec.files());
    if (declared.isPresent()
        && !types(AvroSchemas.columns(declared.get())).equals(types(options.columns()))) {
      throw new SkepException(
          ErrorCode.INVALID_OPERATION,
          "The Avro schema of table %s no longer matches its columns. Set it again with ALTER TABLE ... SET TBLPROPERTIES"
              .formatted(spec.table().name()));
    }
    Schema schema = declared.orElseGet(() -> AvroSchemas.derive(options));
    for (Schema.Field field : schema.getFields()) {
      writers.add(new AvroWriters(field.name(), spec.task().log()).of(field.schema()));
    }
    if (options.settings().get(FormatSettings.COMPRESS_OUTPUT)) {
      file.setCodec(codec(options.get(FormatSettings.AVRO_CODEC)));
    }
    file.setMeta(AvroFormat.TIME_ZONE, "UTC")
        .setMeta(AvroFormat.PROLEPTIC, "true")
        .setMeta(AvroFormat.LEGACY_ZONE_RULES, "false")
        .create(schema, out);
  }

  private static List<Type> types(List<Column> columns) {
    return columns.stream().map(Column::type).toList();
  }

  private static CodecFactory codec(String name) {
    List<String> codecs = List.of("null", "deflate", "snappy", "bzip2", "zstandard");
    if (!codecs.contains(name)) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING,
          "Unknown Avro codec " + name + ". The codecs are " + String.join(", ", codecs));
    }
    return CodecFactory.fromString(name);
  }

  @Override
  public void write(Batch batch) throws IOException {
    for (int row = 0; row < batch.size(); row++) {
      record.reset();
      for (int i = 0; i < writers.size(); i++) {
        writers.get(i).write(batch.column(i), row, encoder);
      }
      encoder.flush();
      file.appendEncoded(ByteBuffer.wrap(record.toByteArray()));
    }
  }

  @Override
  public long pendingBytes() {
    return 0;
  }

  @Override
  public void finish() throws IOException {
    file.close();
  }
}
