package io.skep.formats.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.skep.core.catalog.Column;
import io.skep.formats.FormatSettings;
import io.skep.formats.ReadSpec;
import io.skep.formats.io.BadDataException;
import io.skep.formats.io.FileInput;
import io.skep.formats.spi.FileKind;
import io.skep.formats.spi.FormatOptions;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.input.UnsynchronizedByteArrayInputStream;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** What a Parquet file says about itself. */
record Footer(FileMetaData metadata, SchemaNode root) {
  private static final int MAGIC_LENGTH = 4;
  private static final int TRAILER_LENGTH = Integer.BYTES + MAGIC_LENGTH;

  static Footer read(FileInput input) throws IOException {
    long trailerStart = input.size() - TRAILER_LENGTH;
    byte[] trailer =
        trailerStart < MAGIC_LENGTH
            ? new byte[TRAILER_LENGTH]
            : input.read(trailerStart, TRAILER_LENGTH);
    String magic = new String(trailer, Integer.BYTES, MAGIC_LENGTH, US_ASCII);
    if (magic.equals("PARE")) {
      throw encrypted();
    }
    if (!magic.equals("PAR1")) {
      throw FileKind.PARQUET.notFoundIn(input);
    }
    int length = ByteBuffer.wrap(trailer).order(ByteOrder.LITTLE_ENDIAN).getInt();
    FileMetaData metadata =
        Util.readFileMetaData(
            new UnsynchronizedByteArrayInputStream.Builder()
                .setByteArray(input.read(trailerStart - length, length))
                .get());
    if (metadata.isSetEncryption_algorithm()) {
      throw encrypted();
    }
    return new Footer(metadata, SchemaNode.parse(requireNonNull(metadata.getSchema())));
  }

  private static BadDataException encrypted() {
    return new BadDataException("it is encrypted, and Skep does not read encrypted Parquet");
  }

  List<RowGroup> rowGroups() {
    return requireNonNull(metadata.getRow_groups());
  }

  /** Counted from the row groups, since some writers leave the file's own count at zero. */
  long rowCount() {
    return rowGroups().stream().mapToLong(RowGroup::getNum_rows).sum();
  }

  String createdBy() {
    return requireNonNullElse(metadata.getCreated_by(), "");
  }

  Optional<String> property(String key) {
    return requireNonNullElse(metadata.getKey_value_metadata(), List.<KeyValue>of()).stream()
        .filter(entry -> key.equals(entry.getKey()))
        .findFirst()
        .map(KeyValue::getValue);
  }

  /** The file's field for each projected column, or null where it has none. */
  List<@Nullable ParquetField> project(ReadSpec spec) {
    boolean byPosition = FormatOptions.of(spec).get(FormatSettings.PARQUET_BY_POSITION);
    List<Column> tableColumns = spec.table().storage().columns();
    List<Column> partitionColumns = spec.storage().columns();
    List<@Nullable ParquetField> fields = new ArrayList<>();
    for (int position : spec.projection()) {
      Column column = tableColumns.get(position);
      SchemaNode node = byPosition ? root.child(position) : root.child(column.name());
      if (node == null && !byPosition && position < partitionColumns.size()) {
        // A partition keeps the old name of a column that was renamed without CASCADE.
        String oldName = partitionColumns.get(position).name();
        if (tableColumns.stream().noneMatch(each -> each.name().equals(oldName))) {
          node = root.child(oldName);
        }
      }
      fields.add(node == null ? null : FieldBinder.bind(node, column.type()));
    }
    return fields;
  }

  static ColumnMetaData chunk(RowGroup group, int column) {
    return requireNonNull(requireNonNull(group.getColumns()).get(column).getMeta_data());
  }
}
