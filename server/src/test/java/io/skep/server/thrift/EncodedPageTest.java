package io.skep.server.thrift;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.skep.core.type.CharType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.thrift.cli.TColumn;
import io.skep.thrift.cli.TRowSet;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.thrift.TDeserializer;
import org.apache.thrift.TException;
import org.apache.thrift.TSerializer;
import org.junit.jupiter.api.Test;

class EncodedPageTest {
  private static TRowSet send(Batch batch, int maxRows) throws TException {
    EncodedPage page =
        new EncodedPage(
            batch.columns().stream().map(Vector::type).toList(), ZoneOffset.UTC, maxRows);
    for (int row = 0; row < batch.size() && page.room() > 0; ) {
      int count = Math.min(page.room(), batch.size() - row);
      page.add(batch, row, count);
      row += count;
    }
    TRowSet received = new TRowSet();
    new TDeserializer().deserialize(received, new TSerializer().serialize(page.toRowSet(0)));
    return received;
  }

  private static TColumn column(Type type, Object... values) throws TException {
    return send(new Batch(List.of(Vector.of(type, Arrays.asList(values))), values.length), 100)
        .getColumns()
        .getFirst();
  }

  @Test
  void readsBackThroughTheGeneratedClasses() throws TException {
    assertThat(column(Primitive.BOOLEAN, true, false).getBoolVal().getValues())
        .containsExactly(true, false);
    assertThat(column(Primitive.TINYINT, -128).getByteVal().getValues())
        .containsExactly(Byte.MIN_VALUE);
    assertThat(column(Primitive.SMALLINT, -32768).getI16Val().getValues())
        .containsExactly(Short.MIN_VALUE);
    assertThat(column(Primitive.INT, -1, null).getI32Val().getValues()).containsExactly(-1, 0);
    assertThat(column(Primitive.BIGINT, Long.MAX_VALUE).getI64Val().getValues())
        .containsExactly(Long.MAX_VALUE);
    assertThat(column(Primitive.FLOAT, 1.1f).getDoubleVal().getValues()).containsExactly(1.1);
    assertThat(column(Primitive.STRING, "蜂", null, "x".repeat(200)).getStringVal().getValues())
        .containsExactly("蜂", "", "x".repeat(200));
    assertThat(column(new CharType(255), "a").getStringVal().getValues())
        .containsExactly("a" + " ".repeat(254));
    assertThat(column(Primitive.DATE, LocalDate.of(2020, 2, 29)).getStringVal().getValues())
        .containsExactly("2020-02-29");
    assertThat(column(Primitive.BINARY, (Object) new byte[] {-1}).getBinaryVal().getValues())
        .containsExactly(ByteBuffer.wrap(new byte[] {-1}));
  }

  @Test
  void nullsAreLowBitFirstWithClearPadding() throws TException {
    assertThat(
            column(Primitive.INT, null, 1, 1, null, 1, 1, 1, 1, 1, null, 1).getI32Val().getNulls())
        .containsExactly(0b1001, 0b10);
  }

  @Test
  void anEmptyPageKeepsItsTypedColumns() throws TException {
    assertThat(column(Primitive.BIGINT).getI64Val().getValues()).isEmpty();
  }

  @Test
  void bytesThatAreNotUtf8AreReplaced() throws TException {
    Batch batch =
        new Batch(List.of(Vector.of(Primitive.STRING, List.of(new byte[] {'a', (byte) 0xe9}))), 1);
    EncodedPage page = new EncodedPage(List.of(Primitive.STRING), ZoneOffset.UTC, 1);
    page.add(batch, 0, 1);

    assertThat(new TSerializer().serialize(page.toRowSet(0)))
        .containsSequence("\0\0\0\4a\uFFFD".getBytes(UTF_8));
  }

  @Test
  void wideRowsEndAPageEarly() throws TException {
    Batch batch =
        new Batch(
            List.of(Vector.of(Primitive.STRING, Collections.nCopies(20, "x".repeat(1_000_000)))),
            20);

    assertThat(send(batch, 1000).getColumns().getFirst().getStringVal().getValuesSize())
        .isEqualTo(4);
  }

  @Test
  void aFloatBecomesTheDoubleThatPrintsTheSame() {
    Random random = new Random(1);
    for (int round = 0; round < 200_000; round++) {
      float value =
          round % 2 == 0
              ? Float.intBitsToFloat(random.nextInt())
              : random.nextInt(10_000_000) / 1000f;
      assertThat(Double.valueOf(Floats.asPrinted(value)))
          .isEqualTo(Double.valueOf(Float.toString(value)));
    }
  }
}
