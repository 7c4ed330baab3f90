package io.skep.jdbc;

import io.skep.jdbc.wire.Errors;
import java.io.PrintWriter;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Properties;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** A bean that makes connections, for pools and containers. */
public final class SkepDataSource extends Unwrappable implements DataSource {
  private String url = "jdbc:hive2://localhost:10000/default";
  private String user = "";
  private String password = "";
  private int loginTimeout;
  private @Nullable PrintWriter logWriter;

  public String getUrl() {
    return url;
  }

  public void setUrl(String url) {
    this.url = url;
  }

  public String getUser() {
    return user;
  }

  public void setUser(String user) {
    this.user = user;
  }

  public void setPassword(String password) {
    this.password = password;
  }

  @Override
  public Connection getConnection() throws SQLException {
    return getConnection(user, password);
  }

  @Override
  public Connection getConnection(@Nullable String name, @Nullable String secret)
      throws SQLException {
    Properties login = new Properties();
    login.setProperty("user", name == null ? "" : name);
    login.setProperty("password", secret == null ? "" : secret);
    return SkepDriver.open(url, login, loginTimeout);
  }

  @Override
  public @Nullable PrintWriter getLogWriter() {
    return logWriter;
  }

  @Override
  public void setLogWriter(@Nullable PrintWriter writer) {
    logWriter = writer;
  }

  @Override
  public int getLoginTimeout() {
    return loginTimeout;
  }

  @Override
  public void setLoginTimeout(int seconds) {
    loginTimeout = seconds;
  }

  @Override
  public java.util.logging.Logger getParentLogger() throws SQLFeatureNotSupportedException {
    throw Errors.unsupported("Logging");
  }
}
