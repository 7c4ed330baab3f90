package io.skep.system.formats;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.ApacheJars;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real Hive reads what Skep writes, and Skep reads what Hive writes. */
@Tag("slow")
class HiveRoundTripTest {
  private static final String SERDE = "row format serde 'org.apache.hadoop.hive.serde2.%s' ";
  private static final Map<String, String> STORAGES =
      Map.ofEntries(
          Map.entry("text", "stored as textfile"),
          Map.entry(
              "escaped",
              "row format delimited fields terminated by ',' escaped by '\\\\' null defined as 'NA'"),
          Map.entry("json", "stored as jsonfile"),
          Map.entry("seq", "stored as sequencefile"),
          Map.entry("rcbinary", "stored as rcfile"),
          Map.entry("rctext", SERDE.formatted("columnar.ColumnarSerDe") + "stored as rcfile"),
          Map.entry("orc", "stored as orc"),
          Map.entry("parquet", "stored as parquet"),
          Map.entry("avro", "stored as avro"));
  private static final List<String> UNION_STORAGES =
      List.of("text", "seq", "rcbinary", "rctext", "orc", "avro");

  @TempDir static Path root;
  private static Peer peer;

  private final String database = "formats_" + UUID.randomUUID().toString().replace("-", "");
  private Connection skep;
  private Connection hive;

  @BeforeAll
  static void startHive() {
    peer = Peer.start("hive");
  }

  @AfterAll
  static void stopHive() {
    if (peer != null) {
      peer.close();
    }
  }

  @BeforeEach
  void connect() throws SQLException, IOException {
    skep = TestServer.shared().connect();
    hive = ApacheJars.connect(peer.url());
    onBoth("create database " + database, "use " + database, AllTypes.source(directory("source")));
    Sql.execute(hive, "set hive.stats.autogather=false", "set hive.stats.column.autogather=false");
  }

  @AfterEach
  void disconnect() throws SQLException {
    try (Connection _ = skep;
        Connection _ = hive) {
      onBoth("drop database " + database + " cascade");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Default", "Gzip", "BZip2", "Snappy"})
  void hiveReadsWhatSkepWrites(String codec) throws SQLException {
    roundTrip(skep, codec);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Default", "Snappy"})
  void skepReadsWhatHiveWrites(String codec) throws SQLException {
    roundTrip(hive, codec);
  }

  private void roundTrip(Connection writer, String codec) throws SQLException {
    if (!codec.isEmpty()) {
      Sql.execute(
          writer,
          "set hive.exec.compress.output=true",
          "set mapreduce.output.fileoutputformat.compress.codec=org.apache.hadoop.io.compress."
              + codec
              + "Codec",
          "set mapreduce.output.fileoutputformat.compress.type="
              + (codec.equals("Default") ? "RECORD" : "BLOCK"));
    }
    StringBuilder insert = new StringBuilder("from source");
    for (String name : STORAGES.keySet()) {
      onBoth(AllTypes.external("t_" + name, AllTypes.COLUMNS, STORAGES.get(name), directory(name)));
      insert.append(" insert into t_").append(name).append(" select *");
    }
    Sql.execute(writer, insert.toString());

    List<String> source = Sql.rows(hive, AllTypes.query("source"));
    assertThat(source).hasSize(5);
    SoftAssertions softly = new SoftAssertions();
    for (String name : STORAGES.keySet()) {
      if (name.startsWith("rc") && codec.equals("BZip2")) {
        // Hive finds no rows in such a file even if it wrote the file itself.
        continue;
      }
      List<String> expected =
          source.stream().map(row -> asKept(row, name, writer.equals(skep))).toList();
      softly
          .assertThat(Sql.rows(writer.equals(skep) ? hive : skep, AllTypes.query("t_" + name)))
          .as(name)
          .containsExactlyInAnyOrderElementsOf(expected);
    }
    softly.assertAll();
  }

  /** Avro keeps milliseconds, and Hive reads JSON's numbers as doubles. */
  private static String asKept(String row, String storage, boolean hiveReads) {
    if (storage.equals("json") && hiveReads) {
      return row.replace("9".repeat(28) + "." + "9".repeat(10), "NULL");
    }
    return storage.equals("avro") ? row.replace(".123456789", ".123") : row;
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void agreesOnUnionsInstantsAndTheOtherSerDes(boolean skepWrites) throws SQLException {
    Map<String, String> queries = new LinkedHashMap<>();
    StringBuilder insert = new StringBuilder("from source");
    for (String name : UNION_STORAGES) {
      onBoth(
          AllTypes.external(
              "u_" + name,
              "id int, u uniontype<int,string>",
              STORAGES.get(name),
              directory("u" + name)));
      insert.append(
          " insert into u_%s select id, create_union(id %% 2, id, cast(v as string)) where id < 3"
              .formatted(name));
      queries.put(
          "select id, extract_union(u) from u_" + name,
          "[1|{\"tag_0\":null,\"tag_1\":\"xyz\"}, 2|{\"tag_0\":2,\"tag_1\":null}]");
    }
    for (String name : List.of("text", "rcbinary")) {
      onBoth(
          AllTypes.external(
              "z_" + name,
              "z timestamp with local time zone",
              STORAGES.get(name),
              directory("z" + name)));
      insert.append(
          " insert into z_%s select cast(ts as timestamp with local time zone) where id = 1"
              .formatted(name));
      queries.put("select cast(z as string) from z_" + name, "[2024-02-29 23:59:58.123456789 UTC]");
    }
    Map<String, String> serdes =
        Map.of(
            "OpenCSVSerde", "", "MultiDelimitSerDe", "with serdeproperties ('field.delim'='|+|')");
    for (String serde : serdes.keySet()) {
      onBoth(
          AllTypes.external(
              serde,
              "s string, v string",
              SERDE.formatted(serde) + serdes.get(serde),
              directory(serde)));
      insert.append(" insert into %s select s, v where id < 3".formatted(serde));
      queries.put("select * from " + serde, "[\"q\", x|a b, héllo 世界|xyz]");
    }
    onBoth("set hive.local.time.zone=UTC");
    Sql.execute(skepWrites ? skep : hive, insert.toString());

    SoftAssertions softly = new SoftAssertions();
    for (String query : queries.keySet()) {
      softly
          .assertThat(Sql.rows(skepWrites ? hive : skep, query).stream().sorted().toList())
          .as(query)
          .hasToString(queries.get(query));
    }
    softly.assertAll();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void hivesBucketPruningFindsSkepsRows(int version) throws SQLException {
    onBoth(
        AllTypes.external(
                "buckets",
                "word string, n int",
                "clustered by (word) into 8 buckets stored as orc",
                directory("buckets"))
            + " tblproperties ('bucketing_version'='"
            + version
            + "')");
    Sql.execute(
        skep,
        "insert into buckets select concat('w', pos), pos from (select posexplode(split(space(199), ' '))) words");
    Sql.execute(
        hive,
        "set hive.tez.bucket.pruning=true",
        "set hive.fetch.task.conversion=none",
        "set hive.optimize.index.filter=true");
    String query = "select n from buckets where word in ('w7', 'w58', 'w199')";

    assertThat(Sql.rows(hive, "explain extended " + query))
        .anyMatch(line -> line.contains("buckets included"));
    assertThat(Sql.rows(hive, query)).containsExactlyInAnyOrder("7", "58", "199");
  }

  private Path directory(String name) {
    return root.resolve(database).resolve(name);
  }

  private void onBoth(String... statements) throws SQLException {
    Sql.execute(skep, statements);
    Sql.execute(hive, statements);
  }
}
