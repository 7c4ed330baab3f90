package io.skep.formats;

import static io.skep.formats.TestTable.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.catalog.StorageFormat;
import io.skep.core.text.Values;
import io.skep.core.type.Type;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that are older than their table's columns. */
class EvolutionTest {
  private static final List<StorageFormat> SELF_DESCRIBING =
      List.of(StorageFormats.ORC, StorageFormats.PARQUET, StorageFormats.AVRO);

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int | 7 | bigint | 7
          bigint | 5000000000 | int | null
          int | 7 | double | 7.0
          int | 1234 | decimal(5,2) | null
          double | 2.675 | decimal(5,2) | 2.68
          double | -2.9 | int | -2
          double | NaN | bigint | null
          float | 1.5 | string | 1.5
          decimal(5,2) | 1.25 | decimal(10,4) | 1.2500
          decimal(5,2) | 1.25 | decimal(30,1) | 1.3
          string | 12 | int | 12
          string | abcdef | varchar(3) | abc
          char(5) | ab | string | ab
          date | 2024-02-29 | timestamp | 2024-02-29T00:00
          timestamp | 1969-12-31 10:00:00 | date | 1969-12-31
          timestamp | 2024-02-29 10:00:00.5 | string | 2024-02-29 10:00:00.5
          """)
  void convertsARetypedColumn(String stored, String value, String wanted, String expected) {
    for (StorageFormat format : SELF_DESCRIBING) {
      Path file =
          TestTable.of(format, "x:" + stored)
              .write(
                  directory, List.of(row(Values.parse(Type.parse(stored), value, ZoneOffset.UTC))));

      assertThat(TestTable.of(format, "x:" + wanted).show(file))
          .as(format.serde())
          .containsExactly("[" + expected + "]");
    }
  }

  @Test
  void addsColumnsAndFields() {
    for (StorageFormat format : SELF_DESCRIBING) {
      Path file =
          TestTable.of(format, "a:array<struct<x:int,y:string>>")
              .write(directory, List.of(List.of(row(row(1, "p"), null))));

      assertThat(
              TestTable.of(format, "a:array<struct<Y:string,z:date,x:bigint>>,added:int")
                  .show(file))
          .containsExactly("[[[p, null, 1], null], null]");
    }
  }

  @Test
  void readsOrcByPositionAndParquetByNameUnlessTold() {
    Path orc = TestTable.of(StorageFormats.ORC, "a:int,b:int").write(directory, List.of(row(1, 2)));
    Path parquet =
        TestTable.of(StorageFormats.PARQUET, "a:int,b:int").write(directory, List.of(row(1, 2)));
    TestTable asOrc = TestTable.of(StorageFormats.ORC, "b:int,c:int");
    TestTable asParquet = TestTable.of(StorageFormats.PARQUET, "b:int,c:int");

    assertThat(asOrc.show(orc)).containsExactly("[1, 2]");
    assertThat(asOrc.property("orc.force.positional.evolution", "false").show(orc))
        .containsExactly("[2, null]");
    assertThat(asParquet.show(parquet)).containsExactly("[2, null]");
    assertThat(asParquet.property("parquet.column.index.access", "true").show(parquet))
        .containsExactly("[1, 2]");
  }

  @Test
  void readsAPartitionsTextByItsOwnTypesFirst() throws IOException {
    TestTable table = TestTable.csv("n:string,added:int");
    ReadSpec spec = table.readSpec();
    ReadSpec partition =
        new ReadSpec(
            spec.table(),
            TestTable.csv("n:int").table().storage(),
            spec.projection(),
            List.of(),
            spec.files(),
            spec.task());

    assertThat(
            TestTable.read(
                table.format(), Files.writeString(directory.resolve("old"), "007,1\n"), partition))
        .containsExactly(row("7", null));
  }

  @Test
  void followsAnAvroSchemasAliasesDefaultsAndLimits() {
    Path old = TestTable.of(StorageFormats.AVRO, "old:int").write(directory, List.of(row(5)));
    TestTable table =
        TestTable.of(StorageFormats.AVRO, "ignored:int")
            .property(
                "avro.schema.literal",
                """
                {"type": "record", "name": "r", "fields": [
                  {"name": "renamed", "type": "long", "aliases": ["old"]},
                  {"name": "suit", "type": {"type": "enum", "name": "s", "symbols": ["RED", "BLACK"]}, "default": "BLACK"}]}
                """)
            .defined();

    assertThat(table.read(old)).containsExactly(row(5L, "BLACK"));
    assertThat(table.read(table.write(directory, List.of(row(6L, "RED")))))
        .containsExactly(row(6L, "RED"));
    assertThatThrownBy(() -> table.write(directory, List.of(row(null, "RED"))))
        .hasMessageContaining("column renamed does not allow NULL");
    assertThatThrownBy(() -> table.write(directory, List.of(row(1L, "BLUE"))))
        .hasMessageContaining("'BLUE'");
  }
}
