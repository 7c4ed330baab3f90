package io.skep.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Another reader finds the same values and ranges in what Skep writes. */
class ParquetWriterTest {
  @TempDir Path directory;

  @Test
  void writesValuesThatDuckDbReads() throws SQLException {
    TestTable table =
        TestTable.of(
                StorageFormats.PARQUET,
                (RandomRows.SCALARS + "," + RandomRows.NESTED).replace("timestamp", "int"))
            .property("parquet.page.size", "9000");
    List<List<Object>> rows = new RandomRows(6).rows(table.types(), 5_000);

    RoundTripTest.assertSameRows(
        DuckDbOracle.query("from read_parquet('" + table.write(directory, rows) + "')"), rows);
  }

  @Test
  void leavesADictionaryThatOutgrowsItsLimit() throws SQLException {
    TestTable table = TestTable.of(StorageFormats.PARQUET, "s:string");
    List<List<Object>> rows =
        IntStream.range(0, 30_000).mapToObj(n -> TestTable.row("x".repeat(200) + n / 3)).toList();
    Path file = table.write(directory, rows);

    assertThat(
            DuckDbOracle.query("select encodings from parquet_metadata('" + file + "')").toString())
        .contains("PLAIN, PLAIN_DICTIONARY");
    assertThat(DuckDbOracle.query("from read_parquet('" + file + "')")).isEqualTo(rows);
    assertThat(table.read(file)).isEqualTo(rows);
  }

  @Test
  void recordsEachColumnsRange() throws SQLException {
    TestTable table =
        TestTable.of(
            StorageFormats.PARQUET,
            "f:float,nan:double,zero:double,de:decimal(5,1),wide:decimal(30,0),s:string");
    Path file =
        table.write(
            directory,
            List.of(
                TestTable.row(-1.5f, 1.0, 0.0, new BigDecimal("-0.5"), BigDecimal.valueOf(-2), "é"),
                TestTable.row(
                    -2.5f, Double.NaN, 0.0, new BigDecimal("25.6"), BigDecimal.valueOf(255), "z")));

    assertThat(
            DuckDbOracle.query(
                    "select stats_min_value, stats_max_value from parquet_metadata('" + file + "')")
                .toString())
        .isEqualTo("[[-2.5, -1.5], [null, null], [-0.0, 0.0], [-0.5, 25.6], [-2, 255], [z, é]]");
  }
}
