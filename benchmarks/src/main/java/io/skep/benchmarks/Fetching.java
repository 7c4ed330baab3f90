package io.skep.benchmarks;

import java.io.IOException;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** Fetches all of {@code orders}, and reads every cell. */
final class Fetching {
  /** The most that Hive allows. Apache's driver would ask for 1,000, which is slower. */
  private static final int APACHE_FETCH_SIZE = 10_000;

  private Fetching() {}

  static List<Task> tasks(Contender contender, Tables tables) throws IOException, SQLException {
    Connection apache = tables.use("parquet", contender.connectThroughApache());
    if (contender.product() != Product.SKEP) {
      return List.of(task("", apache, APACHE_FETCH_SIZE));
    }
    return List.of(
        task("", tables.use("parquet", contender.connect()), 0),
        task(", Apache's driver", apache, APACHE_FETCH_SIZE));
  }

  private static Task task(String variant, Connection connection, int fetchSize) {
    return new Task(
        "Fetching orders", variant, "all", () -> Task.timed(() -> fetch(connection, fetchSize)));
  }

  private static Answer fetch(Connection connection, int fetchSize) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      if (fetchSize > 0) {
        statement.setFetchSize(fetchSize);
      }
      ResultSet results = statement.executeQuery("select * from orders");
      int width = results.getMetaData().getColumnCount();
      long checksum = 0;
      while (results.next()) {
        for (int column = 1; column <= width; column++) {
          Object cell = results.getObject(column);
          checksum += cell instanceof BigDecimal price ? price.longValue() : cell.hashCode();
        }
      }
      return new Answer(List.of(), List.of(Long.toString(checksum)));
    }
  }
}
