package io.skep.formats;

import static io.skep.formats.TestTable.row;
import static io.skep.formats.TestTable.withSerDe;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Text as people and programs save it. */
class TextTest {
  private static final TestTable PAIRS = TestTable.csv("n:int,s:string");
  private static final TestTable QUOTED =
      TestTable.of(withSerDe(StorageFormats.TEXT, "OpenCSVSerde"), "a:string,b:string");

  @TempDir Path directory;

  @Test
  void readsEachLineOnceWhereverTheFileIsSplit() throws IOException {
    Path file = file("\uFEFFtitle\r\n\r\n1,a\r\n2,b\r3,c\n  \n\r\n4,\n5");
    for (int size = 1; size <= Files.size(file); size++) {
      assertThat(
              PAIRS
                  .property("skip.header.line.count", "2")
                  .setting("skep.split.size", String.valueOf(size))
                  .show(file))
          .containsExactly("[1, a]", "[2, b]", "[3, c]", "[4, ]", "[5, null]");
    }
  }

  @Test
  void keepsALineBreakWholeAcrossTheBuffersEnd() throws IOException {
    for (int length = (384 << 10) - 5; length < (384 << 10); length++) {
      assertThat(PAIRS.lax().read(file("1," + "x".repeat(length) + "\r\n2,b\r\n")))
          .containsExactly(row(1, "x".repeat(length)), row(2, "b"));
    }
  }

  @Test
  void takesAnEmptyLineAsARowOnlyWhereHiveIsAskedForOrItCouldBeOne() throws IOException {
    Path file = file("1,a\n\n");

    assertThat(PAIRS.show(file)).containsExactly("[1, a]");
    assertThat(PAIRS.lax().show(file)).containsExactly("[1, a]", "[null, null]");
    assertThat(TestTable.of(StorageFormats.TEXT, "s:string").show(file))
        .containsExactly("[1,a]", "[]");
  }

  @Test
  void countsTheCellsThatDoNotParse() throws IOException {
    TestTable table = TestTable.csv("n:int,d:date");

    assertThat(table.show(file("x,2024-02-30\n,\\N\ny,2024-02-29\n")))
        .containsExactly("[null, null]", "[null, null]", "[null, 2024-02-29]");
    assertThat(table.log())
        .satisfiesExactly(
            line -> assertThat(line).contains("2 cells of column db.t.n did not parse as int"),
            line -> assertThat(line).contains("1 cell of column db.t.d did not parse as date"));
  }

  @Test
  void replacesBytesThatAreNotUtf8() throws IOException {
    Path file = Files.writeString(directory.resolve("latin"), "1,caf\u00e9\n", ISO_8859_1);

    assertThat(PAIRS.show(file)).containsExactly("[1, caf\uFFFD]");
    assertThat(PAIRS.property("serialization.encoding", "ISO-8859-1").show(file))
        .containsExactly("[1, caf\u00e9]");
  }

  @Test
  void writesInTheTablesEncoding() throws IOException {
    for (String encoding : List.of("GBK", "UTF-16")) {
      TestTable table = PAIRS.property("serialization.encoding", encoding);
      Path file = table.write(directory, List.of(row(1, "北京")));

      assertThat(Files.readString(file, Charset.forName(encoding))).isEqualTo("1,北京\n");
      assertThat(table.show(file)).containsExactly("[1, 北京]");
    }
    assertThatThrownBy(
            () ->
                PAIRS
                    .property("serialization.encoding", "ISO-8859-1")
                    .write(directory, List.of(row(1, "北京"))))
        .hasMessageContaining("a character that its encoding, ISO-8859-1, does not have");
  }

  @Test
  void writesTheHeaderAndFooterThatReadersWillSkip() {
    TestTable table =
        PAIRS.property("skip.header.line.count", "1").property("skip.footer.line.count", "1");
    Path file = table.write(directory, List.of(row(1, "a")));

    assertThat(file).hasContent("n,s\n1,a\n\n");
    assertThat(table.show(file)).containsExactly("[1, a]");
  }

  @Test
  void refusesAValueThatWouldSplitAndLeavesNoFile() {
    assertThatThrownBy(() -> PAIRS.write(directory, List.of(row(1, "a\nb"))))
        .hasMessageContainingAll("column s", "line break", "ESCAPED BY", "skep.strict=false");
    assertThatThrownBy(() -> PAIRS.write(directory, List.of(row(1, "a,b"))))
        .hasMessageContaining("the delimiter ','");
    assertThatThrownBy(
            () ->
                TestTable.csv("a:array<string>")
                    .write(directory, List.of(List.of(List.of("x\2y")))))
        .hasMessageContaining("the delimiter '\\002'");
    assertThatThrownBy(
            () ->
                TestTable.of(
                        withSerDe(StorageFormats.TEXT, "MultiDelimitSerDe"), "a:string,b:string")
                    .property("field.delim", "||")
                    .write(directory, List.of(row("a|", "b"))))
        .hasMessageContaining("the delimiter '||'");
    assertThat(directory).isEmptyDirectory();

    assertThat(PAIRS.lax().write(directory, List.of(row(1, "a,b")))).hasContent("1,a,b\n");
    assertThat(PAIRS.property("escape.delim", "\\").write(directory, List.of(row(1, "a,\n\\N"))))
        .hasContent("1,a\\,\\n\\\\N\n");
  }

  @Test
  void refusesADelimiterOfSeveralBytes() {
    for (String delimiter : List.of("||", "，")) {
      assertThatThrownBy(() -> PAIRS.property("field.delim", delimiter).defined())
          .hasMessageContaining("MultiDelimitSerDe");
    }
    assertThat(PAIRS.property("field.delim", "9").defined().write(directory, List.of(row(1, "a"))))
        .hasContent("1\ta\n");
  }

  @Test
  void readsTimestampsByTheTablesPatterns() throws IOException {
    TestTable table =
        TestTable.csv("t:timestamp").property("timestamp.formats", "dd/MM/yyyy HH:mm,millis");

    assertThat(table.show(file("05/01/2024 10:30\n1500\n2024-01-05 00:00:01\nnoon\n")))
        .containsExactly(
            "[2024-01-05T10:30]", "[1970-01-01T00:00:01.500]", "[2024-01-05T00:00:01]", "[null]");
  }

  @Test
  void readsLineBreaksAndStrayQuotesInCsv() throws IOException {
    Path file = file("\"one\r\n\r\ntwo\",\"say \"\"hi\"\"\"\r\n5\" disk,3\" nail\r\n\"\",\n");

    assertThat(QUOTED.setting("skep.split.size", "4").read(file))
        .containsExactly(
            row("one\r\n\r\ntwo", "say \"hi\""), row("5\" disk", "3\" nail"), row("", ""));
    assertThatThrownBy(() -> QUOTED.read(file("a,b\n\"open,c\nd,e\n")))
        .hasMessageContaining("byte 4 is never closed");
  }

  @Test
  void refusesToSplitCsvInsideQuotes() throws IOException {
    Path file = file("a,b\n".repeat(1_100_000) + "\"" + "x\n".repeat(1_000_000) + "\",y\n");

    assertThatThrownBy(
            () ->
                TestTable.read(
                    QUOTED.format(),
                    file,
                    QUOTED.setting("skep.split.size", "2mb").readSpec(List.of())))
        .hasMessageContaining("cannot be read in pieces");
  }

  @Test
  void readsJsonByNameAndNamesALineThatIsNotJson() throws IOException {
    TestTable table = TestTable.of(StorageFormats.JSON, "n:int,s:string,a:array<int>");

    assertThat(
            table.show(
                file(
                    "{\"S\":{\"k\":[1]},\"other\":[{}],\"n\":\"7\",\"a\":[1,\"x\"]}\n{\"_col0\":1,\"a\":3}\n")))
        .containsExactly("[7, {\"k\":[1]}, [1, null]]", "[1, null, null]");
    assertThatThrownBy(() -> table.read(file("{}\n{\"n\":1}{\"n\":2}\n")))
        .hasMessageContainingAll("byte 3", "more follows the object");
  }

  @Test
  void namesAFileOfAnotherFormatThatWasCopiedIn() throws IOException {
    Path orc = TestTable.of(StorageFormats.ORC, "n:int").write(directory, List.of(row(1)));

    assertThatThrownBy(() -> PAIRS.read(orc))
        .hasMessageContainingAll(orc.toString(), "it is an ORC file");
    assertThat(TestTable.csv("s:string,t:string").show(file("ORCHID,\4"))).hasSize(1);
  }

  @Test
  void refusesUnknownFormatsByName() {
    assertThatThrownBy(
            () -> TestTable.of(withSerDe(StorageFormats.TEXT, "Mystery"), "n:int").format())
        .hasMessageContaining("serde2.Mystery");
    assertThatThrownBy(() -> PAIRS.property("table_type", "ICEBERG").format())
        .hasMessageContaining("ICEBERG");
    assertThatThrownBy(() -> PAIRS.property("storage_handler", "a.HBaseStorageHandler").format())
        .hasMessageContaining("HBaseStorageHandler");
  }

  private Path file(String text) throws IOException {
    return Files.writeString(Files.createTempFile(directory, "text", ""), text);
  }
}
