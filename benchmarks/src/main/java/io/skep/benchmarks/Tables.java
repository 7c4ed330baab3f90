package io.skep.benchmarks;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Declares TPC-H to one product, each format when it is first needed. */
final class Tables {
  private final Contender contender;
  private final TpchData data;
  private final boolean statistics;
  private final Set<String> declared = new HashSet<>();

  Tables(Contender contender, TpchData data, boolean statistics) {
    this.contender = contender;
    this.data = data;
    this.statistics = statistics;
  }

  TpchData data() {
    return data;
  }

  /** Makes the tables of a format the current ones of the connection. */
  Connection use(String format, Connection connection) throws IOException, SQLException {
    try (Statement statement = connection.createStatement()) {
      if (declared.add(format)) {
        for (String definition : data.definitions(format, contender.product())) {
          statement.execute(definition);
        }
        analyze(
            connection,
            TpchData.TABLES.stream().map(table -> "tpch_" + format + "." + table).toList());
      }
      statement.execute("use tpch_" + format);
    }
    return connection;
  }

  /** Collects statistics, for a product that plans by them. */
  void analyze(Connection connection, List<String> tables) throws SQLException {
    String command =
        switch (contender.product()) {
          case SKEP, SKEP_ON_SPARK, DUCKDB -> "";
          case HIVE -> "analyze table %s compute statistics for columns";
          case SPARK -> "analyze table %s compute statistics for all columns";
          case TRINO -> "analyze %s";
        };
    if (statistics && !command.isEmpty()) {
      for (String table : tables) {
        Answer.of(connection, command.formatted(table));
      }
    }
  }
}
