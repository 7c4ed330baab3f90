package io.skep.benchmarks;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * How long a small query takes alone, and while two streams of TPC-H at scale 1 run on the same
 * server. Run it as {@code SKEP_BENCHMARK=io.skep.benchmarks.Sharing benchmarks/run}.
 */
public final class Sharing {
  private static final int STREAMS = 2;
  private static final int SAMPLES = 400;
  private static final Duration PAUSE = Duration.ofMillis(50);

  private Sharing() {}

  public static void main(String[] arguments) throws Exception {
    TpchData data = new TpchData(Path.of(Peers.run("tpch-data", "1")));
    AtomicBoolean measuring = new AtomicBoolean(true);
    try (Contender skep = Contender.start(Product.SKEP, List.of(arguments), Optional.empty());
        ExecutorService threads = Executors.newFixedThreadPool(STREAMS)) {
      Tables tables = new Tables(skep, data, false);
      Connection small = tables.use("parquet", skep.connect());
      measure(small, Duration.ZERO);
      print("alone", measure(small, Duration.ZERO));

      List<Future<Integer>> streams = new ArrayList<>();
      try {
        for (int stream = 0; stream < STREAMS; stream++) {
          Connection connection = tables.use("parquet", skep.connect());
          List<String> queries = new ArrayList<>(data.queries().values());
          Collections.shuffle(queries, new Random(stream));
          streams.add(threads.submit(() -> repeat(connection, queries, measuring)));
        }
        print("beside " + STREAMS + " streams", measure(small, PAUSE));
      } finally {
        measuring.set(false);
      }
      for (Future<Integer> stream : streams) {
        System.out.println("A stream ran " + stream.get() + " queries meanwhile");
      }
    }
  }

  private static int repeat(Connection connection, List<String> queries, AtomicBoolean going)
      throws SQLException {
    int count = 0;
    while (going.get()) {
      Answer.of(connection, queries.get(count++ % queries.size()));
    }
    return count;
  }

  /** The times in milliseconds, sorted. No two queries are the same. */
  private static double[] measure(Connection connection, Duration pause)
      throws SQLException, InterruptedException {
    double[] times = new double[SAMPLES];
    for (int sample = 0; sample < SAMPLES; sample++) {
      long start = System.nanoTime();
      Answer.of(
          connection,
          "select n_name, count(*) from supplier join nation on s_nationkey = n_nationkey where s_acctbal > "
              + sample
              + " group by n_name");
      times[sample] = (System.nanoTime() - start) / 1e6;
      Thread.sleep(pause);
    }
    Arrays.sort(times);
    return times;
  }

  private static void print(String label, double[] times) {
    System.out.printf(
        "A small join, %s: median %.1f ms, p95 %.1f ms, worst %.1f ms%n",
        label, times[SAMPLES / 2], times[SAMPLES * 95 / 100], times[SAMPLES - 1]);
  }
}
