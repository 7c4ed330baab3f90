package io.skep.cli.shell;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.skep.cli.ScriptText;
import io.skep.cli.ServerFile;
import io.skep.core.settings.Settings;
import io.skep.jdbc.SkepDriver;
import io.skep.server.SkepServer;
import io.skep.server.settings.HiveSite;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** The shell's connection, made when it is first needed, and its own server if it needs one. */
final class Connections implements AutoCloseable {
  private final ShellArguments arguments;
  private @Nullable Connection connection;
  private @Nullable SkepServer embedded;
  private boolean disconnected;

  Connections(ShellArguments arguments) {
    this.arguments = arguments;
  }

  Connection current() throws SQLException, IOException {
    Connection open = connection;
    if (open != null) {
      return open;
    }
    if (disconnected) {
      throw new SQLException("There is no connection. Use !connect URL");
    }
    Path passwordFile = arguments.passwordFile;
    String password =
        passwordFile == null
            ? arguments.password
            : ScriptText.read(passwordFile).lines().findFirst().orElse("");
    return connect(requireNonNullElse(arguments.url, ""), arguments.user, password);
  }

  /** Replaces the connection. After a failure there is none, so nothing runs in the wrong place. */
  Connection connect(String url, String user, String password) throws SQLException {
    disconnect();
    boolean local = url.isEmpty() || url.matches("jdbc:(hive2|skep)://");
    String target = local ? localUrl() : url;
    Properties properties = new Properties();
    properties.setProperty("user", user);
    properties.setProperty("password", password);
    SkepDriver driver = new SkepDriver();
    Connection opened;
    if (driver.acceptsURL(target)) {
      if (!local || embedded == null) {
        arguments.settings.forEach((key, value) -> properties.put("hiveconf:" + key, value));
      }
      arguments.variables.forEach((key, value) -> properties.put("hivevar:" + key, value));
      opened = requireNonNull(driver.connect(target, properties));
    } else {
      opened = DriverManager.getDriver(target).connect(target, properties);
    }
    connection = opened;
    if (arguments.database != null) {
      opened.setSchema(arguments.database);
    }
    return opened;
  }

  void disconnect() throws SQLException {
    Connection open = connection;
    connection = null;
    disconnected = true;
    if (open != null) {
      open.close();
    }
  }

  private String localUrl() {
    if (embedded != null) {
      return embedded.jdbcUrl();
    }
    Settings settings = HiveSite.load(arguments.settings);
    Optional<String> running = new ServerFile(settings).runningUrl();
    if (running.isPresent()) {
      return running.get();
    }
    embedded = SkepServer.startEmbedded(settings);
    return embedded.jdbcUrl();
  }

  @Override
  public void close() {
    try {
      disconnect();
    } catch (SQLException _) {
      // The shell is ending, and the server will drop the session by itself.
    } finally {
      if (embedded != null) {
        embedded.close();
      }
    }
  }
}
