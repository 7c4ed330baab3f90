package io.skep.system.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;

/** What writes leave in the warehouse's directories. */
class WriteFilesTest {
  @TempDir Path outside;

  private Connection connection;
  private Path database;

  @BeforeEach
  void useAnEmptyDatabase(TestInfo test) throws SQLException {
    String name = "files_" + test.getTestMethod().orElseThrow().getName();
    database = outside.resolve("db");
    connection = TestServer.shared().connect();
    execute("create database " + name + " location '" + database + "'", "use " + name);
  }

  @AfterEach
  void disconnect() throws SQLException {
    connection.close();
  }

  @Test
  void filesHaveHivesNames() throws Exception {
    execute(
        "create table t (id int) partitioned by (k string) clustered by (id) sorted by (id desc) into 3 buckets",
        "insert into t values (7, 'a/b'), (1, 'a/b'), (9, 'a/b'), (2, null)",
        "insert into t partition (k='a/b') values (5)");

    assertThat(files("t"))
        .containsExactly(
            "k=__HIVE_DEFAULT_PARTITION__/000002_0",
            "k=a%2Fb/000000_0",
            "k=a%2Fb/000001_0",
            "k=a%2Fb/000001_0_copy_1");
    assertThat(database.resolve("t/k=a%2Fb/000000_0")).hasContent("9\n7\n");
  }

  @Test
  void partitionsBeyondTheOpenFilesKeepTheirRowsInOrder() throws Exception {
    execute(
        "set skep.write.open.files=3",
        "create table t (n int, tags array<string>) partitioned by (k int)",
        "insert into t select pos, array(string(pos)), pos % 50 from (select posexplode(split(space(9999), ' '))) s order by pos desc");

    assertThat(files("t")).hasSize(50);
    assertThat(Files.readAllLines(database.resolve("t/k=7/000000_0")))
        .isEqualTo(
            IntStream.iterate(9957, n -> n > 0, n -> n - 50).mapToObj(n -> n + "\1" + n).toList());
  }

  /** The files' contents are those that Hive 4.0.1 writes. */
  @Test
  void distributeByDealsRowsToAsManyFilesAsThereAreReducers() throws Exception {
    execute(
        "set mapreduce.job.reduces=3",
        "create table t as select a from (select explode(array(1, 2, 3, 5, 7, 9)) a) s distribute by a sort by a desc");

    assertThat(database.resolve("t/000000_0")).hasContent("9\n7\n");
    assertThat(database.resolve("t/000001_0")).hasContent("5\n1\n");
    assertThat(database.resolve("t/000002_0")).hasContent("3\n2\n");
  }

  @Test
  void filesAreCutAtTheTargetSize() throws Exception {
    execute(
        "set skep.write.file.size=200kb",
        "create table t as select lpad(pos, 49, '0') n from (select posexplode(split(space(19999), ' '))) s");

    assertThat(files("t")).hasSizeBetween(3, 5);
    assertThat(Sql.value(connection, "select count(distinct n) from t")).isEqualTo("20000");
  }

  @Test
  void aFailedMultiInsertLeavesNothing() throws Exception {
    execute(
        "create table a (id int)",
        "create table b (id int not null) partitioned by (k int)",
        "insert into a values (1), (null)");

    assertThat(failure("from a insert overwrite table a select 5 insert into b select id, 1"))
        .contains("NOT NULL");
    assertThat(failure("create table c as select assert_true(id is not null) is null as ok from a"))
        .isNotEmpty();
    assertThat(files("")).containsExactly("a/000000_0");
    assertThat(Sql.rows(connection, "select * from a")).containsExactlyInAnyOrder("1", "NULL");
  }

  @Test
  void tooManyPartitionsAreRefused() throws Exception {
    execute(
        "set hive.exec.max.dynamic.partitions=2", "create table t (id int) partitioned by (k int)");

    assertThat(failure("insert into t values (1, 1), (2, 2), (3, 3)"))
        .contains("hive.exec.max.dynamic.partitions");
    assertThat(files("t")).isEmpty();
  }

  @Test
  void overwritingADroppedExternalPartitionReplacesItsFiles() throws Exception {
    execute(
        "create external table t (id int) partitioned by (k int)",
        "insert into t values (1, 1)",
        "insert into t values (2, 1)",
        "alter table t drop partition (k=1)",
        "insert overwrite table t values (3, 1)");

    assertThat(Sql.rows(connection, "select id from t")).containsExactly("3");
  }

  @Test
  void anOldPartitionTakesNewColumnsAndKeepsItsFormat() throws Exception {
    execute(
        "create table t (id int) partitioned by (k int)",
        "insert into t values (1, 1), (1, 2)",
        "alter table t add columns (name string)",
        "alter table t set fileformat orc",
        "insert into t values (2, 'added', 1)",
        "insert overwrite table t values (3, 'replaced', 2)");

    assertThat(Sql.rows(connection, "select * from t order by id"))
        .containsExactly("1|NULL|1", "2|added|1", "3|replaced|2");
  }

  @Test
  void droppedDataGoesToTheTrashUnlessPurged() throws Exception {
    execute(
        "create table kept as select 'to the trash' s",
        "create table purged as select 'gone' s",
        "drop table kept",
        "drop table purged purge");

    Path warehouse =
        Path.of(
            Sql.value(connection, "describe database default")
                .split("\\|")[2]
                .substring("file:".length()));
    Path trash = Files.createDirectories(warehouse.resolve(".skep-trash"));
    try (Stream<Path> beside = Files.walk(outside);
        Stream<Path> central = Files.walk(trash)) {
      assertThat(
              Stream.concat(beside, central)
                  .filter(
                      path -> path.endsWith("kept/000000_0") || path.endsWith("purged/000000_0")))
          .singleElement()
          .satisfies(file -> assertThat(file).hasContent("to the trash"))
          .asString()
          .contains(".skep-trash");
    }
  }

  @Test
  void aTableOnAnotherVolumeHasATrashBesideIt() throws Exception {
    Path memory = Path.of("/dev/shm");
    assumeTrue(Files.isWritable(memory), "There is no second volume");
    Path table = Files.createTempDirectory(memory, "skep-test");
    Path source = Files.writeString(outside.resolve("rows.txt"), "7\n");
    try {
      execute(
          "create table t (id int) partitioned by (y int, m int) location '" + table + "'",
          "load data inpath '" + source + "' into table t partition (y=1, m=1)",
          "alter table t drop partition (y=1)");

      assertThat(source).doesNotExist();
      assertThat(files(table.toString()))
          .singleElement()
          .asString()
          .contains(".skep-trash")
          .endsWith("m=1/rows.txt");
    } finally {
      execute("dfs -rm -r " + table);
    }
  }

  @Test
  void aDirectoryThatHoldsAnotherTableIsNeverTaken() throws Exception {
    Path outer = outside.resolve("outer");
    execute(
        "create table big (id int) location '" + outer + "'",
        "create external table small (id int) location '" + outer.resolve("inner") + "'",
        "insert into small values (1)");

    assertThat(failure("insert overwrite table big select 2")).contains("holds table");
    assertThat(failure("insert overwrite directory '" + outside + "' select 2")).contains("holds");
    execute("drop table big");
    assertThat(Sql.rows(connection, "select id from small")).containsExactly("1");
  }

  @Test
  void aNewTableNeverReplacesTheFilesOfARenamedOne() throws Exception {
    execute(
        "create external table t (id int)",
        "insert into t values (1)",
        "alter table t rename to old");

    assertThat(failure("create table t as select id + 1 id from old")).contains("holds table");
    assertThat(Sql.rows(connection, "select id from old")).containsExactly("1");
  }

  @Test
  void hadoopsChecksumsGoWithTheirFiles() throws Exception {
    execute("create table t as select 1 id");
    Files.writeString(database.resolve("t/.000000_0.crc"), "of the old file");
    Files.writeString(database.resolve("t/.000000_0_copy_1.crc"), "of a file that is gone");
    Files.writeString(database.resolve("t/_notes"), "kept");
    execute("truncate table t");
    assertThat(database.resolve("t/.000000_0.crc")).doesNotExist();

    execute("insert into t values (2)", "insert into t values (3)");
    assertThat(files("t"))
        .filteredOn(name -> !name.startsWith(".skep-trash"))
        .containsExactly("000000_0", "000000_0_copy_1", "_notes");
  }

  @Test
  void aDirectoryIsReplacedEvenByNoRows() throws Exception {
    Path export = outside.resolve("export");
    String into =
        "insert overwrite local directory '"
            + export
            + "' row format delimited fields terminated by ',' ";
    execute(into + "select 1, null, 'x'");
    assertThat(export.resolve("000000_0")).hasContent("1,\\N,x");

    execute(into + "select 1 where false");
    assertThat(export.resolve("000000_0")).isEmptyFile();
  }

  @Test
  void aRefusedLoadLeavesItsSourceAndTheTable() throws Exception {
    Path source = Files.writeString(outside.resolve("semicolons.csv"), "1;a\n2;b\n3;c\n");
    execute(
        "create table t (id int, name string) row format delimited fields terminated by ','",
        "insert into t values (0, 'old')");

    assertThat(failure("load data inpath '" + source + "' overwrite into table t"))
        .contains("does not fit");
    assertThat(failure("load data inpath '" + database.resolve("t") + "' overwrite into table t"))
        .contains("already part of");
    assertThat(source).exists();
    assertThat(Sql.rows(connection, "select * from t")).containsExactly("0|old");
  }

  @Test
  void loadingTakesMissingPartitionValuesFromTheLastColumns() throws Exception {
    Path full = Files.writeString(outside.resolve("full.csv"), "1,a\n2,b\n");
    Path bare = Files.writeString(outside.resolve("bare.csv"), "3\n4\n");
    execute(
        "create table t (id int) partitioned by (y int, k string) row format delimited fields terminated by ','",
        "load data local inpath '" + full + "' into table t partition (y=5)");

    assertThat(
            Sql.failure(connection, "load data local inpath '" + bare + "' into table t")
                .getErrorCode())
        .isEqualTo(10062);
    assertThat(Sql.rows(connection, "select * from t order by id"))
        .containsExactly("1|5|a", "2|5|b");
  }

  @Test
  void loadingSortsRowsIntoBuckets() throws Exception {
    Files.writeString(outside.resolve("a.txt"), "7\n1\n");
    Files.writeString(outside.resolve("b.txt"), "2\n9\n");
    execute(
        "create table t (id int) clustered by (id) into 3 buckets",
        "load data local inpath '" + outside + "/*.txt' into table t");

    assertThat(files("t")).containsExactly("000000_0", "000001_0", "000002_0");
    assertThat(Sql.rows(connection, "select id from t tablesample (bucket 1 out of 3)"))
        .containsExactlyInAnyOrder("7", "9");
  }

  @Test
  void repairAddsAndDropsPartitionsAndPassesOverStrays() throws Exception {
    execute(
        "create external table t (id int) partitioned by (y int, city string)",
        "alter table t add partition (y=1, city='lost')");
    Files.delete(database.resolve("t/y=1/city=lost"));
    for (String name :
        List.of(
            "y=02/city=S%2FF",
            "y=3/CITY=x", "y=many/city=x", "y=4/town=x", "backup", "_tmp/city=x")) {
      Files.writeString(
          Files.createDirectories(database.resolve("t").resolve(name)).resolve("rows"), "5\n");
    }

    execute("msck table t");
    assertThat(Sql.rows(connection, "show partitions t")).containsExactly("y=1/city=lost");
    execute("msck repair table t");
    assertThat(Sql.rows(connection, "show partitions t"))
        .containsExactly("y=1/city=lost", "y=2/city=S%2FF", "y=3/city=x");
    execute("msck repair table t sync partitions");
    assertThat(Sql.rows(connection, "show partitions t"))
        .containsExactly("y=2/city=S%2FF", "y=3/city=x");
    assertThat(Sql.rows(connection, "select * from t order by y"))
        .containsExactly("5|2|S/F", "5|3|x");
  }

  @Test
  void countsAreAccurateOnlyWhileEveryRowHasBeenCounted() throws Exception {
    execute(
        "create table t (id int)", "insert into t values (10), (20)", "insert into t values (30)");
    assertThat(Sql.rows(connection, "show tblproperties t"))
        .contains(
            "numFiles|2",
            "numRows|3",
            "rawDataSize|6",
            "totalSize|9",
            "COLUMN_STATS_ACCURATE|{\"BASIC_STATS\":\"true\"}");

    Files.writeString(database.resolve("t/dropped_in"), "40\n");
    assertThat(Sql.value(connection, "select count(*) from t")).isEqualTo("4");
    execute("insert into t values (50)");
    assertThat(Sql.rows(connection, "show tblproperties t"))
        .contains("numFiles|4")
        .noneMatch(row -> row.startsWith("COLUMN_STATS_ACCURATE"));
  }

  private void execute(String... statements) throws SQLException {
    Sql.execute(connection, statements);
  }

  private String failure(String statement) {
    return Sql.failure(connection, statement).getMessage();
  }

  /** Every file below a directory of the database, hidden ones included. */
  private List<String> files(String directory) throws IOException {
    Path top = database.resolve(directory);
    try (Stream<Path> all = Files.walk(top)) {
      return all.filter(Files::isRegularFile)
          .map(file -> top.relativize(file).toString())
          .sorted()
          .toList();
    }
  }
}
