package io.skep.jdbc;

import io.skep.jdbc.wire.ConnectionUrl;
import io.skep.jdbc.wire.Errors;
import io.skep.jdbc.wire.RemoteSession;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Properties;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The driver for {@code jdbc:hive2://} and {@code jdbc:skep://} URLs. */
public class SkepDriver implements Driver {
  static final int MAJOR_VERSION = 0;
  static final int MINOR_VERSION = 1;

  static {
    try {
      DriverManager.registerDriver(new SkepDriver());
    } catch (SQLException e) {
      throw new ExceptionInInitializerError(e);
    }
  }

  @Override
  public @Nullable Connection connect(String url, @Nullable Properties properties)
      throws SQLException {
    return acceptsURL(url) ? open(url, properties, DriverManager.getLoginTimeout()) : null;
  }

  static Connection open(String url, @Nullable Properties properties, int loginSeconds)
      throws SQLException {
    ConnectionUrl parsed =
        new ConnectionUrl(url, properties == null ? new Properties() : properties);
    return new SkepConnection(RemoteSession.open(parsed, loginSeconds));
  }

  @Override
  public boolean acceptsURL(String url) {
    return ConnectionUrl.accepts(url);
  }

  @Override
  public DriverPropertyInfo[] getPropertyInfo(String url, @Nullable Properties properties) {
    return Stream.of(
            "user",
            "password",
            "auth",
            "transportMode",
            "httpPath",
            "ssl",
            "sslTrustStore",
            "trustStorePassword",
            "principal",
            "fetchSize",
            "socketTimeout")
        .map(
            name ->
                new DriverPropertyInfo(
                    name, properties == null ? null : properties.getProperty(name)))
        .toArray(DriverPropertyInfo[]::new);
  }

  @Override
  public int getMajorVersion() {
    return MAJOR_VERSION;
  }

  @Override
  public int getMinorVersion() {
    return MINOR_VERSION;
  }

  @Override
  public boolean jdbcCompliant() {
    return false;
  }

  @Override
  public java.util.logging.Logger getParentLogger() throws SQLFeatureNotSupportedException {
    throw Errors.unsupported("Logging");
  }
}
