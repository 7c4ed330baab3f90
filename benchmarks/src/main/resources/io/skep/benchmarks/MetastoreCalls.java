import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.*;

/**
 * Times Apache's client against two metastores, by turns, and prints the best round of each call:
 * HIVE_URI SKEP_URI. It runs on Hive's class path, so the build does not compile it.
 */
@SuppressWarnings("deprecation")
public class MetastoreCalls {
  private static final String DATABASE = "metastore_benchmark";
  private static final int PARTITIONS = 5000;
  private static final int BATCH = 100;
  private static final int ROUNDS = 5;
  private static final short ALL = -1;

  private interface Call {
    int run() throws Exception;
  }

  private static final Map<String, double[]> BEST = new LinkedHashMap<>();

  public static void main(String[] uris) throws Exception {
    for (int round = 0; round < ROUNDS; round++) {
      for (int side = 0; side < 2; side++) {
        Configuration configuration = new Configuration();
        configuration.set("hive.metastore.uris", uris[side]);
        // The Hadoop that Hive brings cannot name the current user on this JDK.
        configuration.set("hive.metastore.execute.setugi", "false");
        try (HiveMetaStoreClient client = new HiveMetaStoreClient(configuration)) {
          round(client, side);
        }
      }
    }
    System.out.printf("%-28s %10s %10s %8s%n", "call", "Hive, ms", "Skep, ms", "ratio");
    BEST.forEach(
        (name, best) ->
            System.out.printf(
                "%-28s %10.2f %10.2f %7.1fx%n", name, best[0], best[1], best[0] / best[1]));
    System.exit(0);
  }

  private static void round(HiveMetaStoreClient client, int side) throws Exception {
    client.dropDatabase(DATABASE, true, true, true);
    client.createDatabase(new Database(DATABASE, null, null, new HashMap<>()));
    Table table = new Table();
    table.setDbName(DATABASE);
    table.setTableName("t");
    table.setTableType("MANAGED_TABLE");
    table.setSd(storage());
    table.addToPartitionKeys(new FieldSchema("day", "int", null));
    table.addToPartitionKeys(new FieldSchema("region", "string", null));
    client.createTable(table);
    List<Partition> partitions = new ArrayList<>();
    for (int i = 0; i < PARTITIONS; i++) {
      List<String> values = List.of(String.valueOf(i / 10), "r" + i % 10);
      partitions.add(new Partition(values, DATABASE, "t", 0, 0, storage(), new HashMap<>()));
    }

    time("add 5,000 partitions", side, 1, PARTITIONS, () -> add(client, partitions));
    time("get_table", side, 500, 10, () -> client.getTable(DATABASE, "t").getSd().getColsSize());
    time(
        "list 5,000 partitions",
        side,
        3,
        PARTITIONS,
        () -> client.listPartitions(DATABASE, "t", ALL).size());
    time(
        "filter to 50 of them",
        side,
        20,
        50,
        () ->
            client
                .listPartitionsByFilter(
                    DATABASE, "t", "day >= 100 and day < 150 and region = \"r3\"", ALL)
                .size());
    client.dropDatabase(DATABASE, true, true, true);
  }

  /** In batches, as Hive on Derby fails a call that adds them all. */
  private static int add(HiveMetaStoreClient client, List<Partition> partitions) throws Exception {
    int added = 0;
    for (int from = 0; from < partitions.size(); from += BATCH) {
      added += client.add_partitions(new ArrayList<>(partitions.subList(from, from + BATCH)));
    }
    return added;
  }

  private static void time(String name, int side, int repeats, int expected, Call call)
      throws Exception {
    long start = System.nanoTime();
    for (int i = 0; i < repeats; i++) {
      int answer = call.run();
      if (answer != expected) {
        throw new IllegalStateException(name + " gave " + answer + ", not " + expected);
      }
    }
    double[] best =
        BEST.computeIfAbsent(name, key -> new double[] {Double.MAX_VALUE, Double.MAX_VALUE});
    best[side] = Math.min(best[side], (System.nanoTime() - start) / 1e6 / repeats);
  }

  private static StorageDescriptor storage() {
    StorageDescriptor storage = new StorageDescriptor();
    for (int i = 0; i < 10; i++) {
      storage.addToCols(new FieldSchema("c" + i, i % 2 == 0 ? "bigint" : "string", null));
    }
    storage.setInputFormat("org.apache.hadoop.mapred.TextInputFormat");
    storage.setOutputFormat("org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat");
    storage.setSerdeInfo(
        new SerDeInfo(null, "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe", new HashMap<>()));
    return storage;
  }
}
