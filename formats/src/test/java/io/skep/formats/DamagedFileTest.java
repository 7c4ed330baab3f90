package io.skep.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.skep.core.catalog.StorageFormat;
import io.skep.core.error.SkepException;
import io.skep.core.vector.Batch;
import io.skep.formats.io.Codec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A damaged file fails with an error that names it. */
class DamagedFileTest {
  private static final String COLUMNS =
      "n:bigint,s:string,de:decimal(12,2),ts:timestamp,a:array<int>,m:map<string,double>";

  @TempDir Path directory;

  static Stream<Named<TestTable>> tables() {
    Stream<Named<TestTable>> containers =
        Stream.of(
                StorageFormats.ORC, StorageFormats.PARQUET, StorageFormats.AVRO, StorageFormats.RC)
            .map(
                format ->
                    Named.of(
                        format.inputFormat(),
                        TestTable.of(format, COLUMNS).property("orc.compress", "NONE")));
    Stream<Named<TestTable>> compressed =
        Stream.of(StorageFormats.ORC, StorageFormats.SEQUENCE)
            .map(
                format ->
                    Named.of("packed " + format.inputFormat(), compressed(format, Codec.DEFLATE)));
    Stream<Named<TestTable>> text =
        Stream.of(Codec.values())
            .map(codec -> Named.of("text " + codec, compressed(StorageFormats.TEXT, codec)));
    return Stream.of(containers, compressed, text).flatMap(Function.identity());
  }

  private static TestTable compressed(StorageFormat format, Codec codec) {
    return TestTable.of(format, COLUMNS)
        .setting("hive.exec.compress.output", "true")
        .setting("mapreduce.output.fileoutputformat.compress.codec", codec.className());
  }

  @ParameterizedTest
  @MethodSource("tables")
  void namesATruncatedFile(TestTable table) throws IOException {
    Path file = table.write(directory, new RandomRows(3).rows(table.types(), 100));
    byte[] whole = Files.readAllBytes(file);

    for (int length : new int[] {2, 30, whole.length / 2, whole.length - 17, whole.length - 1}) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> table.read(file), "%d of %d bytes", length, whole.length)
          .isInstanceOf(SkepException.class)
          .hasMessageContaining(file.toString());
    }
  }

  /** Not every format has checksums, so a changed byte may only change a value. */
  @ParameterizedTest
  @MethodSource("tables")
  void failsInNoOtherWayWhenBytesAreChanged(TestTable table) throws IOException {
    Path file = table.write(directory, new RandomRows(4).rows(table.types(), 30));
    byte[] whole = Files.readAllBytes(file);
    Random random = new Random(5);
    List<Throwable> failures = new ArrayList<>();

    for (int i = 0; i < 150; i++) {
      byte[] changed = whole.clone();
      changed[random.nextInt(whole.length)] ^= (byte) random.nextInt(1, 256);
      Files.write(file, changed);
      Optional.ofNullable(catchThrowable(() -> drain(table, file))).ifPresent(failures::add);
    }

    assertThat(failures)
        .isNotEmpty()
        .allSatisfy(
            failure ->
                assertThat(failure)
                    .isInstanceOf(SkepException.class)
                    .hasMessageContaining(file.toString()));
  }

  private static void drain(TestTable table, Path file) {
    for (Split split : table.format().split(TestTable.entry(file), table.readSpec())) {
      try (SplitReader reader = table.format().open(split, table.readSpec())) {
        for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
          assertThat(batch.size()).isPositive();
        }
      }
    }
  }
}
