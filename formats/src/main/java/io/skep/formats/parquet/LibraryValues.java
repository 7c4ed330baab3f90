package io.skep.formats.parquet;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** Values in the rarer encodings, such as the deltas, decoded one at a time by parquet-java. */
final class LibraryValues extends PageValues {
  private final PrimitiveTypeName type;
  private final ValuesReader reader;

  LibraryValues(String encoding, ByteBuffer data, int count, SchemaElement element)
      throws IOException {
    String typeName = requireNonNull(element.getType()).name();
    type =
        typeName.equals("BYTE_ARRAY")
            ? PrimitiveTypeName.BINARY
            : PrimitiveTypeName.valueOf(typeName);
    PrimitiveType primitive =
        new PrimitiveType(
            org.apache.parquet.schema.Type.Repetition.REQUIRED,
            type,
            element.getType_length(),
            element.getName());
    ColumnDescriptor column =
        new ColumnDescriptor(new String[] {element.getName()}, primitive, 0, 0);
    reader = Encoding.valueOf(encoding).getValuesReader(column, ValuesType.VALUES);
    reader.initFromPage(count, ByteBufferInputStream.wrap(data.slice()));
  }

  @Override
  void readLongs(long[] target, int offset, int count) {
    for (int i = offset; i < offset + count; i++) {
      target[i] =
          switch (type) {
            case BOOLEAN -> reader.readBoolean() ? 1 : 0;
            case INT32 -> reader.readInteger();
            default -> reader.readLong();
          };
    }
  }

  @Override
  void readDoubles(double[] target, int offset, int count) {
    for (int i = offset; i < offset + count; i++) {
      target[i] = type == PrimitiveTypeName.FLOAT ? reader.readFloat() : reader.readDouble();
    }
  }

  @Override
  void nextBytes() {
    bytes = reader.readBytes().getBytesUnsafe();
    length = bytes.length;
  }
}
