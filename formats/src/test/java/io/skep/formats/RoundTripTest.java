package io.skep.formats;

import static io.skep.formats.TestTable.withSerDe;
import static org.assertj.core.api.Assertions.assertThat;

import io.skep.core.catalog.StorageFormat;
import io.skep.formats.io.Codec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What each format writes, it reads back: whole, in pieces, by column and compressed. */
class RoundTripTest {
  private static final String COMMON = RandomRows.SCALARS + "," + RandomRows.NESTED;
  private static final String UNION = ",u:uniontype<int,string,array<date>>";
  private static final String ZONED = ",z:timestamp with local time zone";

  @TempDir Path directory;

  static Stream<Named<TestTable>> tables() {
    String all = COMMON + UNION + ZONED;
    return Stream.of(
        Named.of("text", TestTable.of(StorageFormats.TEXT, all)),
        Named.of(
            "escaped text",
            TestTable.csv(all).property("escape.delim", "\\").property("collection.delim", " ")),
        Named.of(
            "long delimiter",
            TestTable.of(withSerDe(StorageFormats.TEXT, "MultiDelimitSerDe"), all)
                .property("field.delim", "|+|")),
        Named.of(
            "csv", TestTable.of(withSerDe(StorageFormats.TEXT, "OpenCSVSerde"), "n:int,d:date")),
        Named.of("json", TestTable.of(StorageFormats.JSON, all)),
        Named.of("sequence", TestTable.of(StorageFormats.SEQUENCE, all)),
        Named.of("binary rc", TestTable.of(StorageFormats.RC, all)),
        Named.of(
            "text rc", TestTable.of(withSerDe(StorageFormats.RC, "columnar.ColumnarSerDe"), all)),
        Named.of("avro", TestTable.of(StorageFormats.AVRO, COMMON + UNION)),
        Named.of(
            "orc",
            TestTable.of(StorageFormats.ORC, all)
                .property("orc.stripe.row.count", "2000")
                .property("orc.compress.size", "1000")),
        Named.of(
            "old orc",
            TestTable.of(StorageFormats.ORC, all)
                .property("orc.write.format", "0.11")
                .property("orc.compress", "NONE")),
        Named.of(
            "parquet",
            TestTable.of(StorageFormats.PARQUET, COMMON + ZONED)
                .property("parquet.block.size", "100000")
                .property("parquet.page.size", "2000")));
  }

  @ParameterizedTest
  @MethodSource("tables")
  void readsWhatItWrote(TestTable table) {
    List<List<Object>> rows = new RandomRows(1).rows(table.types(), 4_500);
    Path file = table.write(directory, rows);

    assertSameRows(table.read(file), rows);
    assertSameRows(table.setting("skep.split.size", "30011").read(file), rows);
    int last = table.types().size() - 1;
    assertSameRows(
        TestTable.read(table.format(), file, table.readSpec(List.of(last, 0))),
        rows.stream().map(row -> TestTable.row(row.get(last), row.getFirst())).toList());
    assertThat(TestTable.read(table.format(), file, table.readSpec(List.of()))).hasSameSizeAs(rows);
    assertThat(table.log()).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("tables")
  void readsAFileWithNoRows(TestTable table) {
    assertThat(table.read(table.write(directory, List.of()))).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Codec.class)
  void compressesWithEachCodec(Codec codec) throws IOException {
    for (StorageFormat format :
        List.of(StorageFormats.TEXT, StorageFormats.SEQUENCE, StorageFormats.RC)) {
      TestTable plain = TestTable.of(format, "n:int,s:string");
      assertCompresses(
          plain,
          plain
              .setting("hive.exec.compress.output", "true")
              .setting("mapreduce.output.fileoutputformat.compress.codec", codec.className()));
    }
  }

  @Test
  void compressesWithTheFormatsOwnCodecs() throws IOException {
    TestTable orc = TestTable.of(StorageFormats.ORC, "n:int,s:string");
    for (String codec : List.of("ZLIB", "snappy", "ZSTD", "LZ4", "LZO")) {
      assertCompresses(orc.property("orc.compress", "NONE"), orc.property("orc.compress", codec));
    }
    TestTable parquet = TestTable.of(StorageFormats.PARQUET, "n:int,s:string");
    for (String codec : List.of("gzip", "SNAPPY", "ZSTD", "LZ4", "LZ4_RAW", "LZO")) {
      assertCompresses(
          parquet.property("parquet.compression", "UNCOMPRESSED"),
          parquet.property("parquet.compression", codec));
    }
    TestTable avro = TestTable.of(StorageFormats.AVRO, "n:int,s:string");
    for (String codec : List.of("deflate", "snappy", "bzip2", "zstandard")) {
      assertCompresses(
          avro,
          avro.setting("hive.exec.compress.output", "true").setting("avro.output.codec", codec));
    }
  }

  private void assertCompresses(TestTable plain, TestTable compressing) throws IOException {
    List<List<Object>> rows =
        IntStream.range(0, 2_500)
            .mapToObj(n -> TestTable.row(n, "the same few words again " + n))
            .toList();
    Path packed = compressing.write(directory, rows);

    assertThat(Files.size(packed)).isLessThan(Files.size(plain.write(directory, rows)) * 2 / 3);
    assertThat(plain.setting("skep.split.size", "1000").read(packed)).isEqualTo(rows);
  }

  static void assertSameRows(List<List<Object>> actual, List<List<Object>> expected) {
    for (int i = 0; i < Math.min(actual.size(), expected.size()); i++) {
      if (!TestTable.show(actual.get(i)).equals(TestTable.show(expected.get(i)))) {
        assertThat(TestTable.show(actual.get(i)))
            .as("row %d", i)
            .isEqualTo(TestTable.show(expected.get(i)));
      }
    }
    assertThat(actual.size()).isEqualTo(expected.size());
  }
}
