package io.skep.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Apache Parquet's example files give what another reader gives, or their published values. */
@Tag("ci")
class PublicParquetTest {
  static List<Path> files() throws IOException {
    return PublicFiles.list("parquet");
  }

  @ParameterizedTest
  @MethodSource("files")
  void reads(Path file) throws SQLException {
    List<List<Object>> rows =
        TestTable.of(StorageFormats.PARQUET, DuckDbOracle.columns(file)).read(file);

    List<List<Object>> expected = DuckDbOracle.query("from '" + file + "'");
    if (file.endsWith("int96_from_spark.parquet")) {
      // The last value overflowed as Spark wrote it, and DuckDB does not undo that.
      expected.set(5, List.of(LocalDateTime.ofEpochSecond(9_089_380_393_200L, 0, ZoneOffset.UTC)));
    }

    RoundTripTest.assertSameRows(rows, expected);
  }
}
