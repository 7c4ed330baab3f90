package io.skep.formats;

import static io.skep.formats.TestTable.row;
import static io.skep.formats.TestTable.withSerDe;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.catalog.StorageFormat;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FitCheckTest {
  private static final TestTable SALES =
      TestTable.csv("id:int,item:string,price:decimal(8,2),sold:date");

  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1,tea,2.50,2024-01-05~2,jam,3,2024-01-06",
        "\uFEFF1,tea,2.50,2024-01-05~~2,jam,3,2024-01-06~~",
        "1,tea,2.50,2024-01-05~x,jam,free,2024-01-06~3,ham,4,06/01/2024",
        "1,tea,NULL,\\N~2,jam,,N/A",
        "1,tea~2,jam~3,ham",
        "1,tea;green;hot;big,2.50,2024-01-05,more~2,5\" pan,3,2024-01-06,more",
      })
  void acceptsFilesThatFitInSpiteOfLoneBadCells(String lines) throws IOException {
    Path file = file(lines, UTF_8);

    assertThatCode(() -> SALES.checkFit(file)).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          1;tea;2.50;2024-01-05~2;jam;3;2024-01-06 => line 1, => FIELDS TERMINATED BY ';'
          1;tea;2,50;2024-01-05~2;jam;3,00;2024-01-06 => delimited by ';' => the table's delimiter is ','
          id,item,price,sold~1,tea,2.50,2024-01-05 => is a header => 'skip.header.line.count'='1'
          Nr,Ware,Preis,Tag~1,tea,2.50,2024-01-05 => is a header => 'skip.header.line.count'='1'
          Sales in May~~id,item,price,sold~1,tea,2.50,2024-01-05 => line 3, => 'skip.header.line.count'='3'
          Sales in May~1,tea,2.50,2024-01-05~2,jam,3,2024-01-06 => is a title => 'skip.header.line.count'='1'
          1,tea,2.50,05/01/2024~2,jam,3,06/01/2024 => '05/01/2024' of column sold => yyyy-MM-dd
          1,tea,$2.50,2024-01-05~2,jam,$3,2024-01-06 => column price => currency
          1,"tea, green",2.50,2024-01-05~2,jam,3,2024-01-06 => delimiter inside quotes => OpenCSVSerde
          1,"tea",2.50,2024-01-05~2,"jam",3,2024-01-06 => column item are in quotes => OpenCSVSerde
          1,"tea~green",2.50,2024-01-05~2,jam,3,2024-01-06 => line break inside quotes => OpenCSVSerde
          1,tea,2.50,2024-01-05~2,jam,3,2024-01-06~Total,,5.50, => line 3, => skip.footer.line.count
          tea,1,2.50,2024-01-05~jam,2,3,2024-01-06 => 'tea' of column id => nor does any other
          """)
  void namesTheCauseAndTheCure(String lines, String cause, String cure) throws IOException {
    Path file = file(lines, UTF_8);

    assertThatThrownBy(() -> SALES.checkFit(file))
        .hasMessageContainingAll(file.toString(), cause, cure, "skep.strict=false");
    assertThatCode(() -> SALES.lax().checkFit(file)).doesNotThrowAnyException();
  }

  @Test
  void findsAHeaderThatHasTheColumnsInAnotherOrder() throws IOException {
    TestTable names =
        TestTable.csv("first_name:string,last_name:string").property("skip.header.line.count", "1");
    Path swapped = file("Last Name,First Name~Hill,Ann", UTF_8);
    Path right = file("First Name,Last Name~Ann,Hill", UTF_8);

    assertThatThrownBy(() -> names.checkFit(swapped)).hasMessageContaining("in another order");
    assertThatCode(() -> names.checkFit(right)).doesNotThrowAnyException();
  }

  @Test
  void findsDecimalCommasAmongWholeNumbers() throws IOException {
    Path file = file("1;4~2;2,5~3;7~4;1,25", UTF_8);

    assertThatThrownBy(
            () -> TestTable.csv("id:int,price:double").property("field.delim", ";").checkFit(file))
        .hasMessageContainingAll("line 2", "decimal comma");
  }

  @ParameterizedTest
  @CsvSource({
    "GBK, line 2 is not in the encoding UTF-8",
    "UTF-16, is in UTF-16",
    "UTF-16LE, is in UTF-16LE"
  })
  void acceptsAnotherEncodingOnlyOnceItIsNamed(String encoding, String cause) throws IOException {
    Path file = file("1,tea,2.50,2024-01-05~2,北京,3,2024-01-06", Charset.forName(encoding));

    assertThatThrownBy(() -> SALES.checkFit(file))
        .hasMessageContainingAll(cause, "serialization.encoding");
    assertThatCode(() -> SALES.property("serialization.encoding", encoding).checkFit(file))
        .doesNotThrowAnyException();
  }

  @Test
  void refusesAnotherFormat() throws IOException {
    TestTable orc = TestTable.of(StorageFormats.ORC, "n:int");
    Path text = file("ORC is a word~2", UTF_8);

    assertThatThrownBy(() -> orc.lax().checkFit(text))
        .hasMessageContainingAll("it is text", "an ORC file", "STORED AS TEXTFILE");
    assertThatThrownBy(() -> SALES.checkFit(orc.write(directory, List.of(row(1)))))
        .hasMessageContaining("STORED AS ORC");
  }

  @Test
  void refusesColumnsThatWouldAllBeNullOrSwapped() throws IOException {
    for (StorageFormat format :
        List.of(StorageFormats.PARQUET, StorageFormats.AVRO, StorageFormats.JSON)) {
      Path file = TestTable.of(format, "a:int,b:int").write(directory, List.of(row(1, 2)));
      assertThatThrownBy(() -> TestTable.of(format, "x:int,y:int").checkFit(file))
          .hasMessageContaining("does not fit");
      assertThatCode(() -> TestTable.of(format, "b:int,y:int").checkFit(file))
          .doesNotThrowAnyException();
    }
    Path orc = TestTable.of(StorageFormats.ORC, "a:int,b:int").write(directory, List.of(row(1, 2)));
    assertThatThrownBy(() -> TestTable.of(StorageFormats.ORC, "b:int,a:int").checkFit(orc))
        .hasMessageContaining("orc.force.positional.evolution=false");
    Path log = file("a b~c d", UTF_8);
    assertThatThrownBy(
            () ->
                TestTable.of(withSerDe(StorageFormats.TEXT, "RegexSerDe"), "n:int")
                    .property("input.regex", "(\\d+)")
                    .checkFit(log))
        .hasMessageContaining("input.regex");
  }

  @Test
  void refusesAColumnThatCannotBeReadAsItsType() {
    for (StorageFormat format :
        List.of(StorageFormats.PARQUET, StorageFormats.AVRO, StorageFormats.ORC)) {
      Path file =
          TestTable.of(format, "a:array<int>").write(directory, List.of(List.of(List.of(1))));
      assertThatThrownBy(() -> TestTable.of(format, "a:int").checkFit(file))
          .hasMessageContaining("holds column a as array<int>");
    }
  }

  private Path file(String lines, Charset charset) throws IOException {
    return Files.writeString(
        Files.createTempFile(directory, "data", ".csv"), lines.replace("~", "\n"), charset);
  }
}
