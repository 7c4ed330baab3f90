package io.skep.benchmarks;

import io.skep.metastore.MetastoreSettings;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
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
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A product that is running. Closing stops it, unless it was running before. */
final class Contender implements AutoCloseable {
  private static final String DUCKDB_URL = "jdbc:duckdb:memory:benchmark";

  private static final List<String> LIKE_THE_SPARK_PEER =
      List.of(
          "hive.execution.engine=spark",
          "spark.driver.memory=8g",
          "hive.mapjoin.smalltable.filesize=64mb",
          "spark.sql.shuffle.partitions=" + 2 * Runtime.getRuntime().availableProcessors());

  private final Product product;
  private final Deque<AutoCloseable> resources = new ArrayDeque<>();

  private String url = DUCKDB_URL;
  private @Nullable Duration launch;

  private Contender(Product product) {
    this.product = product;
  }

  /**
   * Starts a product.
   *
   * @param settings for Skep's server
   * @param metastore one that the product is to use in the place of its own
   */
  static Contender start(Product product, List<String> settings, Optional<String> metastore)
      throws IOException, SQLException {
    Contender contender = new Contender(product);
    try {
      long start = System.nanoTime();
      boolean launched =
          switch (product) {
            case SKEP, SKEP_ON_SPARK -> contender.startSkep(settings, metastore);
            case DUCKDB -> false;
            case HIVE, SPARK, TRINO ->
                contender.startPeer(product.name().toLowerCase(Locale.ROOT), metastore);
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

  /** A new directory, which is deleted when the product stops. */
  Path scratch() throws IOException {
    Scratch directory = Scratch.create();
    resources.push(directory);
    return directory.path();
  }

  private Connection kept(Connection connection) {
    resources.push(connection);
    return connection;
  }

  private boolean startSkep(List<String> settings, Optional<String> metastore) throws IOException {
    List<String> all = new ArrayList<>(settings);
    metastore.ifPresent(uri -> all.add(MetastoreSettings.URIS.key() + "=" + uri));
    if (product == Product.SKEP_ON_SPARK) {
      all.addAll(LIKE_THE_SPARK_PEER);
    }
    Path state = scratch();
    SkepLauncher server = SkepLauncher.start(state, all, "");
    resources.push(server);
    url = server.url();
    return true;
  }

  private boolean startPeer(String script, Optional<String> metastore) throws IOException {
    url = Peers.run(script, "url");
    int port = URI.create(url.substring("jdbc:".length())).getPort();
    try (Socket _ = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return false;
    } catch (ConnectException _) {
      resources.push(() -> Peers.run(script, "stop"));
      Peers.run(script, "start", Map.of("SKEP_PEER_METASTORE", metastore.orElse("")));
      return true;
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
