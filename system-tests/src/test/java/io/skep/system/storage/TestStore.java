package io.skep.system.storage;

import static java.util.Objects.requireNonNull;

import io.skep.system.ApacheJars;
import io.skep.system.Programs;
import io.skep.system.SkepProcess;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A file system on loopback for tests to keep a warehouse in: a directory, HDFS or S3. */
public final class TestStore implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final String KEY = "test-key";
  private static final String SECRET = "test-secret";

  /** The kinds of store. */
  public enum Kind {
    LOCAL,
    HDFS,
    S3
  }

  private final String root;
  private final Map<String, String> settings;
  private final Optional<SkepProcess> server;

  private TestStore(String root, Map<String, String> settings, Optional<SkepProcess> server) {
    this.root = root;
    this.settings = settings;
    this.server = server;
  }

  public static TestStore start(Kind kind, Path directory) throws IOException {
    Files.createDirectories(directory);
    return switch (kind) {
      case LOCAL -> new TestStore("file:" + directory, Map.of(), Optional.empty());
      case HDFS -> hdfs(directory);
      case S3 -> s3(directory);
    };
  }

  /** A directory that exists, with its scheme. */
  public String root() {
    return root;
  }

  /** What a client must be told to reach the store. */
  public Map<String, String> settings() {
    return settings;
  }

  /** The settings of a server whose warehouse is this directory of the store. */
  public Map<String, String> warehouse(String name) {
    Map<String, String> all = new HashMap<>(settings);
    all.put("hive.metastore.warehouse.dir", root + "/" + name);
    return all;
  }

  @Override
  public void close() {
    server.ifPresent(SkepProcess::close);
  }

  /** HDFS, with these further settings of its own, each written as key=value. */
  public static TestStore hdfs(Path directory, String... settings) throws IOException {
    Files.createDirectories(directory);
    int port = Programs.freePort();
    ProcessBuilder command =
        new ProcessBuilder(
            Programs.java(),
            "-Xmx512m",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Dtest.build.data=" + directory,
            "-cp",
            ApacheJars.classPath("mini-dfs"),
            "org.apache.hadoop.test.MiniDFSClusterManager",
            "-format",
            "-nnport",
            String.valueOf(port),
            "-writeDetails",
            directory.resolve("ready").toString());
    for (String setting : settings) {
      command.command().addAll(List.of("-D", setting));
    }
    SkepProcess server = SkepProcess.start(command.directory(directory.toFile()));
    await(server, () -> Files.exists(directory.resolve("ready")));
    return new TestStore(
        "hdfs://localhost:" + port + "/data", Map.of("dfs.replication", "1"), Optional.of(server));
  }

  private static TestStore s3(Path directory) throws IOException {
    String weed =
        requireNonNull(System.getenv("SKEP_TEST_WEED"), "SKEP_TEST_WEED names the weed program");
    Path identities =
        Files.writeString(
            directory.resolve("s3.json"),
            """
            {"identities": [{"name": "test", "actions": ["Admin"],
              "credentials": [{"accessKey": "%s", "secretKey": "%s"}]}]}
            """
                .formatted(KEY, SECRET));
    List<String> command =
        new ArrayList<>(
            List.of(
                weed,
                "server",
                "-ip=127.0.0.1",
                "-dir=" + directory,
                "-master.telemetry=false",
                "-master.electionTimeout=1s",
                "-master.volumeSizeLimitMB=256",
                "-volume.max=32",
                "-s3",
                "-s3.port.iceberg=0",
                "-s3.config=" + identities));
    Map<String, Integer> ports = new HashMap<>();
    for (String service : List.of("master", "volume", "filer", "s3")) {
      ports.put(service, Programs.freePort());
      command.add("-" + service + ".port=" + ports.get(service));
      command.add("-" + service + ".port.grpc=" + Programs.freePort());
    }
    command.add("-filer.localSocket=" + directory.resolve("filer.sock"));
    command.add("-s3.localSocket=" + directory.resolve("s3.sock"));
    SkepProcess server =
        SkepProcess.start(new ProcessBuilder(command).directory(directory.toFile()));
    String endpoint = "http://127.0.0.1:" + ports.get("s3");
    // A bucket is a directory of the filer's, which takes requests that are not signed.
    await(
        server, () -> answers("POST", "http://127.0.0.1:" + ports.get("filer") + "/buckets/skep/"));
    await(server, () -> answers("GET", endpoint + "/healthz"));
    return new TestStore(
        "s3a://skep/data",
        Map.of(
            "fs.s3a.endpoint", endpoint,
            "fs.s3a.endpoint.region", "us-east-1",
            "fs.s3a.path.style.access", "true",
            "fs.s3a.aws.credentials.provider",
                "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
            "fs.s3a.multipart.size", "5M",
            "fs.s3a.multipart.threshold", "5M",
            "fs.s3a.access.key", KEY,
            "fs.s3a.secret.key", SECRET),
        Optional.of(server));
  }

  private static boolean answers(String method, String url) {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(url))
            .method(method, HttpRequest.BodyPublishers.noBody())
            .build();
    try (HttpClient client = HttpClient.newHttpClient()) {
      return client.send(request, HttpResponse.BodyHandlers.discarding()).statusCode() < 300;
    } catch (IOException _) {
      return false;
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void await(SkepProcess server, BooleanSupplier ready) {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!ready.getAsBoolean()) {
      if (!server.process().isAlive() || Instant.now().isAfter(deadline)) {
        server.close();
        throw new IllegalStateException("The store did not start:\n" + server.output());
      }
      LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
    }
  }
}
