import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.iceberg.DataFiles;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.catalog.Namespace;
import org.apache.iceberg.catalog.TableIdentifier;
import org.apache.iceberg.hive.HiveCatalog;
import org.apache.iceberg.types.Types;

/** Two writers commit to one Iceberg table at once, with Hive's locks and then without: URI. */
public class IcebergWriters {
  private static final int COMMITS = 8;

  public static void main(String[] arguments) {
    HiveCatalog catalog = catalog(arguments[0]);
    Namespace namespace = Namespace.of("ice");
    catalog.createNamespace(namespace);
    for (String locks : List.of("true", "false")) {
      TableIdentifier draft = TableIdentifier.of(namespace, "draft");
      TableIdentifier name = TableIdentifier.of(namespace, "locks_" + locks);
      Schema schema = new Schema(Types.NestedField.required(1, "id", Types.LongType.get()));
      catalog
          .buildTable(draft, schema)
          .withProperty("engine.hive.lock-enabled", locks)
          .withProperty("commit.retry.num-retries", "100")
          .withProperty("commit.retry.min-wait-ms", "1")
          .withProperty("commit.retry.max-wait-ms", "20")
          .create();
      catalog.renameTable(draft, name);
      catalog.loadTable(name).updateSchema().addColumn("city", Types.StringType.get()).commit();
      catalog.loadTable(name).updateSpec().addField("city").commit();
      Stream.of("a", "b")
          .map(
              writer ->
                  CompletableFuture.runAsync(
                      () -> append(arguments[0], name, writer), Thread::startVirtualThread))
          .toList()
          .forEach(CompletableFuture::join);
      System.out.println(
          name + " " + catalog.loadTable(name).currentSnapshot().summary().get("total-records"));
    }
    System.out.println(catalog.listTables(namespace));
    System.exit(0);
  }

  private static void append(String uri, TableIdentifier name, String writer) {
    Table table = catalog(uri).loadTable(name);
    for (int i = 0; i < COMMITS; i++) {
      table
          .newFastAppend()
          .appendFile(
              DataFiles.builder(table.spec())
                  .withPath(table.location() + "/data/" + writer + i + ".parquet")
                  .withFormat(FileFormat.PARQUET)
                  .withPartitionPath("city=" + writer)
                  .withFileSizeInBytes(1)
                  .withRecordCount(1)
                  .build())
          .commit();
    }
  }

  private static HiveCatalog catalog(String uri) {
    Configuration configuration = new Configuration();
    configuration.set("hive.metastore.warehouse.dir", System.getProperty("warehouse"));
    HiveCatalog catalog = new HiveCatalog();
    catalog.setConf(configuration);
    catalog.initialize("skep", Map.of("uri", uri));
    return catalog;
  }
}
