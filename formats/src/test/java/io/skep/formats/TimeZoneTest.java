package io.skep.formats;

import static io.skep.formats.TestTable.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.catalog.StorageFormat;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A TIMESTAMP is a time on a wall clock, whatever the zones of the servers that write and read it.
 */
class TimeZoneTest {
  private static final LocalDateTime SKIPPED_IN_NEW_YORK = LocalDateTime.parse("2024-03-10T02:30");

  private final TimeZone original = TimeZone.getDefault();

  @TempDir Path directory;

  @AfterEach
  void restoreZone() {
    TimeZone.setDefault(original);
  }

  @Test
  void readsInOneZoneWhatWasWrittenInAnother() {
    List<List<Object>> rows =
        Stream.of(
                "0001-01-01T00:00",
                "1500-03-01T12:00",
                "1883-11-18T11:00",
                "1969-12-31T23:59:58.500",
                "2024-11-03T01:30",
                "9999-12-31T23:59:59.999")
            .map(text -> row(LocalDateTime.parse(text)))
            .toList();
    for (StorageFormat format :
        List.of(
            StorageFormats.ORC, StorageFormats.PARQUET, StorageFormats.AVRO, StorageFormats.RC)) {
      TestTable table = TestTable.of(format, "t:timestamp");
      moveTo("America/New_York");
      Path file = table.write(directory, rows);
      moveTo("Asia/Shanghai");

      assertThat(table.read(file)).as(format.serde()).isEqualTo(rows);
    }
  }

  @Test
  void refusesTheTimesThatAFormatWouldChange() {
    moveTo("America/New_York");
    TestTable parquet = TestTable.of(StorageFormats.PARQUET, "t:timestamp");
    TestTable int64 = parquet.setting("hive.parquet.write.int64.timestamp", "true");
    List<List<Object>> skipped = List.of(row(SKIPPED_IN_NEW_YORK));

    assertThatThrownBy(() -> parquet.write(directory, skipped))
        .hasMessageContaining("hive.parquet.write.int64.timestamp=true");
    assertThat(parquet.read(int64.write(directory, skipped))).isEqualTo(skipped);
    assertThatThrownBy(
            () ->
                TestTable.of(StorageFormats.ORC, "t:timestamp")
                    .write(directory, List.of(row(LocalDateTime.parse("1969-12-31T23:59:59.5")))))
        .hasMessageContaining("last second of 1969");
  }

  private static void moveTo(String zone) {
    TimeZone.setDefault(TimeZone.getTimeZone(zone));
  }
}
