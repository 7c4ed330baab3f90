package io.skep.engine.spark;

import io.skep.engine.cluster.Link;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.SparkSession;
import org.slf4j.LoggerFactory;

/** The driver's main class. Its one argument is the socket on which to take jobs. */
public final class SparkDriver {
  /** Spark's analyzer recurses over a query. */
  private static final long STACK_SIZE = 64L << 20;

  private static final Duration HEALTH_INTERVAL = Duration.ofMillis(500);

  private SparkDriver() {}

  public static void main(String[] arguments) throws IOException {
    Thread.ofPlatform().name("skep-server-watch").daemon().start(SparkDriver::exitWithServer);
    SparkSession spark = SparkSession.builder().config(configuration()).getOrCreate();
    Thread.ofPlatform().name("skep-spark-watch").daemon().start(() -> exitWithSpark(spark));
    Thread.Builder jobs = Thread.ofPlatform().name("skep-job-", 1).daemon().stackSize(STACK_SIZE);
    Path socket = Path.of(arguments[0]);
    Path unready = socket.resolveSibling("binding");
    try (ServerSocketChannel listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      // The server takes the socket's appearance to mean that it listens.
      listener.bind(UnixDomainSocketAddress.of(unready));
      Files.move(unready, socket);
      while (listener.isOpen()) {
        jobs.start(new JobConnection(spark, new Link(listener.accept())));
      }
    }
  }

  private static SparkConf configuration() {
    SparkConf conf = new SparkConf();
    conf.setIfMissing("spark.scheduler.mode", "FAIR");
    conf.setIfMissing("spark.ui.enabled", "false");
    conf.setIfMissing("spark.log.level", "WARN");
    conf.setIfMissing("spark.sql.adaptive.forceOptimizeSkewedJoin", "true");
    // Each query has a session, and isolating them would have executors compile the same code anew.
    conf.set("spark.sql.artifact.isolation.enabled", "false");
    // Spark's own join loops never look whether they were canceled, so their executor is replaced.
    conf.setIfMissing("spark.task.reaper.enabled", "true");
    conf.setIfMissing("spark.task.reaper.killTimeout", "30s");
    boolean local = conf.get("spark.master").matches("local(\\[.*)?");
    // A local executor shares the driver's classes, and must not load them a second time.
    conf.set("spark.executor.userClassPathFirst", String.valueOf(!local));
    if (local) {
      conf.setIfMissing("spark.driver.host", InetAddress.getLoopbackAddress().getHostAddress());
    }
    return conf;
  }

  private static void exitWithServer() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      LoggerFactory.getLogger(SparkDriver.class).warn("Lost the server", e);
    }
    System.exit(0);
  }

  /** A context that the cluster has ended cannot be revived, but a new process can be started. */
  private static void exitWithSpark(SparkSession spark) {
    while (!spark.sparkContext().isStopped()) {
      LockSupport.parkNanos(HEALTH_INTERVAL.toNanos());
    }
    System.exit(1);
  }
}
