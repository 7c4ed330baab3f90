package io.skep.system;

import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.server.SkepServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;

/** A server in the test's own JVM. */
public final class TestServer implements AutoCloseable {
  private final SkepServer server;

  private TestServer(SkepServer server) {
    this.server = server;
  }

  /** Starts a server, on free ports unless they are set. */
  public static TestServer start(Path stateDirectory, Map<String, String> settings) {
    Settings all =
        new Settings(SkepProcess.withFreePorts(settings))
            .with(CoreSettings.STATE_DIRECTORY.key(), stateDirectory.toString());
    return new TestServer(SkepServer.start(all));
  }

  /** The one server, with default settings, of tests that keep to databases of their own. */
  public static TestServer shared() {
    return SharedServer.INSTANCE;
  }

  public SkepServer server() {
    return server;
  }

  public String url() {
    return server.jdbcUrl();
  }

  public Connection connect() throws SQLException {
    return ApacheJars.connect(url());
  }

  @Override
  public void close() {
    server.close();
  }

  private static final class SharedServer {
    static final TestServer INSTANCE = startInTarget();

    private static TestServer startInTarget() {
      try {
        Path state =
            Files.createTempDirectory(
                Files.createDirectories(Path.of("target").toAbsolutePath()), "state");
        TestServer server = start(state, Map.of());
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        return server;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
