package io.skep.benchmarks;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** The jobs that a warehouse runs at night. Trino gets each in its own dialect. */
final class Etl {
  private static final String SHIP_YEAR =
      "select *, year(l_shipdate) as ship_year from tpch_text.lineitem";

  private final Connection connection;
  private final Product product;
  private final boolean trino;

  private Etl(Connection connection, Product product) {
    this.connection = connection;
    this.product = product;
    this.trino = product == Product.TRINO;
  }

  static List<Task> tasks(Contender contender, Tables tables) throws IOException, SQLException {
    Connection connection = tables.use("parquet", tables.use("text", contender.connect()));
    Etl etl = new Etl(connection, contender.product());
    Answer.of(connection, "create schema if not exists etl");
    if (!etl.trino) {
      Answer.of(connection, "set hive.exec.dynamic.partition.mode=nonstrict");
    }
    return List.of(
        etl.load("orc", true),
        etl.load("parquet", false),
        etl.json(),
        etl.explode(
            "Explode and collect_set, counted",
            etl.trino ? "sum(cardinality(words))" : "sum(size(words))"),
        etl.explode(
            "Explode and collect_set, joined",
            etl.trino
                ? "sum(length(array_join(words, ' ')))"
                : "sum(length(concat_ws(' ', words)))"),
        etl.windows());
  }

  private Task load(String format, boolean partitioned) {
    String layout =
        switch (product) {
          case TRINO ->
              "with (format = '%s'%s)"
                  .formatted(format, partitioned ? ", partitioned_by = array['ship_year']" : "");
          case SPARK -> "using " + format + (partitioned ? " partitioned by (ship_year)" : "");
          case SKEP, SKEP_ON_SPARK, HIVE, DUCKDB ->
              (partitioned ? "partitioned by (ship_year) " : "") + "stored as " + format;
        };
    return new Task(
        "Text to " + (partitioned ? "partitioned " : "") + format,
        "",
        "all",
        () -> {
          Answer.of(connection, "drop table if exists etl.loaded");
          Task.Result load =
              Task.timed(
                  () ->
                      Answer.of(
                          connection, "create table etl.loaded " + layout + " as " + SHIP_YEAR));
          Answer check =
              Answer.of(
                  connection, "select count(*), sum(l_quantity), sum(ship_year) from etl.loaded");
          Answer.of(connection, "drop table etl.loaded");
          return new Task.Result(load.time(), check);
        });
  }

  private Task json() throws SQLException {
    Answer.of(connection, "drop table if exists etl.events");
    Answer.of(
        connection,
        """
        create table etl.events %s as
        select concat('{"order":', cast(l_orderkey as %s), ',"ship":{"mode":"', l_shipmode,
          '"},"note":"', l_comment, '"}') as line
        from lineitem"""
            .formatted(
                trino ? "with (format = 'textfile')" : "stored as textfile",
                trino ? "varchar" : "string"));
    String sql =
        """
        select %1$s(line, '$.ship.mode') as m, count(*),
          sum(length(coalesce(regexp_extract(line, '([a-z]+)ly ([a-z]+)', 2), '')))
        from etl.events group by %1$s(line, '$.ship.mode') order by m"""
            .formatted(trino ? "json_extract_scalar" : "get_json_object");
    return Task.query("JSON and regexp", "all", connection, sql);
  }

  /**
   * Where the words are joined, Skep must also keep them in their order, which the peers do not.
   */
  private Task explode(String title, String total) {
    String sql =
        trino
            ? """
              select %s from (
                select o_custkey, array_agg(distinct word) as words
                from orders cross join unnest(split(o_comment, ' ')) as t (word) group by o_custkey) w"""
            : """
              select %s from (
                select o_custkey, collect_set(word) as words
                from orders lateral view explode(split(o_comment, ' ')) t as word group by o_custkey) w""";
    return Task.query(title, "all", connection, sql.formatted(total));
  }

  private Task windows() {
    String sql =
        """
        select sum(place), max(running), sum(earlier) from (
          select rank() over (partition by l_suppkey order by l_extendedprice desc) as place,
            sum(l_quantity) over (partition by l_suppkey order by l_extendedprice desc) as running,
            lag(l_quantity) over (partition by l_orderkey order by l_linenumber) as earlier
          from lineitem) w""";
    return Task.query("Windows", "all", connection, sql);
  }
}
