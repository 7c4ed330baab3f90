package io.skep.benchmarks;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A product that is running. Closing stops it, unless it was running before. */
final class Contender implements AutoCloseable {
  private static final String DUCKDB_URL = "jdbc:duckdb:memory:benchmark";

  private final Product product;
  private final Deque<AutoCloseable> resources = new ArrayDeque<>();
  private final Path scratch;
  private String url = DUCKDB_URL;
  private @Nullable Duration launch;

  private Contender(Product product) throws IOException {
    this.product = product;
    this.scratch = Files.createTempDirectory("skep-benchmark");
    resources.push(this::deleteScratch);
  }

  static Contender start(Product product, List<String> settings) throws IOException, SQLException {
    Contender contender = new Contender(product);
    try {
      long start = System.nanoTime();
      boolean launched =
          switch (product) {
            case SKEP -> contender.startSkep(settings);
            case DUCKDB -> false;
            case HIVE, SPARK, TRINO -> contender.startPeer(product.name().toLowerCase(Locale.ROOT));
          };
      Answer.of(contender.connect(), "select 1");
      contender.launch = launched ? Duration.ofNanos(System.nanoTime() - start) : null;
      return contender;
    } catch (IOException | SQLException | RuntimeException e) {
      contender.close();
      throw e;
    }
  }

  Product product() {
    return product;
  }

  /** A directory for what the product writes. */
  Path scratch() {
    return scratch;
  }

  /** From the command to the first answer. */
  Optional<Duration> launch() {
    return Optional.ofNullable(launch);
  }

  /** Connects through the product's own driver. The connection is closed with the product. */
  Connection connect() throws SQLException {
    return product == Product.SKEP || product == Product.DUCKDB
        ? kept(DriverManager.getConnection(url))
        : connectThroughApache();
  }

  Connection connectThroughApache() throws SQLException {
    return kept(Peers.connect(url));
  }

  private Connection kept(Connection connection) {
    resources.push(connection);
    return connection;
  }

  private boolean startSkep(List<String> settings) throws IOException {
    List<String> command =
        new ArrayList<>(List.of(Peers.home().resolve("bin/skep").toString(), "server"));
    Stream.concat(
            Stream.of(
                "hive.server2.thrift.port=0", "hive.metastore.port=0", "hive.server2.webui.port=0"),
            settings.stream())
        .forEach(setting -> command.add("--hiveconf=" + setting));
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().remove("SKEP_CLASSPATH");
    builder.environment().put("SKEP_STATE_DIR", scratch.resolve("state").toString());
    Process server = builder.start();
    resources.push(
        () -> {
          server.destroy();
          server.waitFor();
        });
    url =
        server
            .inputReader()
            .lines()
            .filter(line -> line.contains("jdbc:"))
            .map(line -> line.substring(line.indexOf("jdbc:")))
            .findFirst()
            .orElseThrow(() -> new IOException("Skep did not start"));
    return true;
  }

  private boolean startPeer(String script) throws IOException {
    url = Peers.run(script, "url");
    int port = URI.create(url.substring("jdbc:".length())).getPort();
    try (Socket _ = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return false;
    } catch (ConnectException _) {
      resources.push(() -> Peers.run(script, "stop"));
      Peers.run(script, "start");
      return true;
    }
  }

  private void deleteScratch() throws IOException {
    try (Stream<Path> paths = Files.walk(scratch)) {
      for (Path path : paths.toList().reversed()) {
        Files.delete(path);
      }
    }
  }

  @Override
  public void close() {
    for (AutoCloseable resource : resources) {
      try {
        resource.close();
      } catch (Exception e) {
        System.err.println("While stopping " + product.label() + ": " + e);
      }
    }
  }
}
