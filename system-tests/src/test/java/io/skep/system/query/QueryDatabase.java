package io.skep.system.query;

import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.sql.Connection;
import java.sql.SQLException;

/** A connection to an empty database of the shared server. */
final class QueryDatabase {
  private QueryDatabase() {}

  static Connection create(String name, String... statements) throws SQLException {
    Connection connection = TestServer.shared().connect();
    Sql.execute(connection, "create database " + name, "use " + name);
    Sql.execute(connection, statements);
    return connection;
  }
}
