import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.metastore.TableType;
import org.apache.hadoop.hive.metastore.api.*;
import org.apache.thrift.TApplicationException;

/** Uses a metastore through whichever of Apache's clients is on the class path: URI DATABASE. */
@SuppressWarnings("deprecation") // Only these forms exist in every version.
public class MetastoreTour {
  private static final short ALL = -1;
  private static final String TABLE = "订单";

  private interface Call {
    void run() throws Exception;
  }

  private static IMetaStoreClient client;
  private static String db;

  public static void main(String[] arguments) throws Exception {
    client = connect(arguments[0]);
    db = arguments[1];
    databases();
    tables();
    partitions();
    statistics();
    constraintsAndFunctions();
    locks();
    roles();
    drops();
    client.close();
    // Closing sends fb303's shutdown, which must stop nothing.
    same(connect(arguments[0]).getDatabase("default").getName(), "default");
    System.exit(0);
  }

  private static IMetaStoreClient connect(String uri) throws Exception {
    Class<? extends Configuration> kind = Configuration.class;
    try {
      HiveMetaStoreClient.class.getConstructor(kind);
    } catch (NoSuchMethodException e) {
      kind = Class.forName("org.apache.hadoop.hive.conf.HiveConf").asSubclass(Configuration.class);
    }
    Configuration configuration = kind.getConstructor().newInstance();
    configuration.set("hive.metastore.uris", uri);
    return HiveMetaStoreClient.class.getConstructor(kind).newInstance(configuration);
  }

  private static void databases() throws Exception {
    Database database = new Database(db, "销售 🐝", null, new HashMap<>(Map.of("k", "值")));
    client.createDatabase(database);
    fails(AlreadyExistsException.class, () -> client.createDatabase(database));
    fails(NoSuchObjectException.class, () -> client.getDatabase("absent"));
    same(client.getAllDatabases().contains(db), true);
    same(client.getDatabases(db.toUpperCase() + "*|absent"), List.of(db));

    Database stored = client.getDatabase(db);
    same(stored.getDescription(), "销售 🐝");
    stored.putToParameters("k2", "v2");
    client.alterDatabase(db, stored);
    same(client.getDatabase(db).getParameters(), Map.of("k", "值", "k2", "v2"));
  }

  private static void tables() throws Exception {
    client.createTable(table("draft"));
    fails(AlreadyExistsException.class, () -> client.createTable(table("draft")));
    fails(NoSuchObjectException.class, () -> client.getTable(db, "absent"));

    Table table = client.getTable(db, "draft");
    same(table.getSd().getCols(), table("draft").getSd().getCols());
    same(table.getSd().getParameters(), Map.of("foreign", "kept"));
    same(table.getParameters().get("other.engine"), "🐝");
    Files.writeString(directory(table.getSd()).resolve("marker"), "");
    table.setTableName(TABLE);
    table.getSd().addToCols(new FieldSchema("added", "date", null));
    client.alter_table(db, "draft", table);
    same(Files.exists(directory(client.getTable(db, TABLE).getSd()).resolve("marker")), true);
    same(client.getFields(db, TABLE).size(), 3);
    same(client.getSchema(db, TABLE).size(), 5);

    Table view = table("v");
    view.setTableType("VIRTUAL_VIEW");
    view.setViewOriginalText("select '🐝'");
    view.setViewExpandedText("select '🐝'");
    client.createTable(view);
    same(client.getTable(db, "v").getViewExpandedText(), "select '🐝'");
    same(client.getAllTables(db), List.of("v", TABLE));
    same(client.getTables(db, "v*"), List.of("v"));
    same(client.getTables(db, "*", TableType.VIRTUAL_VIEW), List.of("v"));
    same(client.getTableMeta(db, "*", List.of()).size(), 2);
    same(client.getTableObjectsByName(db, List.of("v", "absent")).size(), 1);
    same(client.listTableNamesByFilter(db, "hive_filter_field_owner__ = \"ann\"", ALL).size(), 2);

    view.setTableName(TABLE);
    fails(InvalidOperationException.class, () -> client.alter_table(db, "v", view));
  }

  private static void partitions() throws Exception {
    Partition first = client.add_partition(partition("北京", "9"));
    same(Files.isDirectory(directory(first.getSd())), true);
    fails(AlreadyExistsException.class, () -> client.add_partition(partition("北京", "9")));
    same(client.add_partitions(Arrays.asList(partition("北京", "10"), partition("a/b", "10"))), 2);
    List<Partition> again = Arrays.asList(partition("a/b", "10"), partition("🐝", "1"));
    same(client.add_partitions(again, true, true).size(), 1);
    client.appendPartition(db, TABLE, "city=Oslo/day=2");

    same(client.listPartitions(db, TABLE, ALL).size(), 5);
    same(
        client.listPartitionNames(db, TABLE, (short) 2),
        List.of("city=Oslo/day=2", "city=a%2Fb/day=10"));
    same(client.listPartitionNames(db, TABLE, List.of("", "9"), ALL), List.of("city=北京/day=9"));
    same(client.listPartitions(db, TABLE, List.of("北京"), ALL).size(), 2);
    same(
        client.listPartitionsWithAuthInfo(db, TABLE, List.of("🐝"), ALL, "ann", List.of()).size(),
        1);
    same(client.listPartitionsByFilter(db, TABLE, "day > 9 and city = \"北京\"", ALL).size(), 1);
    same(client.getNumPartitionsByFilter(db, TABLE, "city like 'O.*' or (day = 1)"), 2);
    same(client.getPartitionsByNames(db, TABLE, List.of("city=a%2Fb/day=10")).size(), 1);
    fails(NoSuchObjectException.class, () -> client.getPartition(db, TABLE, List.of("x", "1")));

    first.putToParameters("note", "改");
    client.alter_partitions(db, TABLE, Arrays.asList(first));
    same(client.getPartition(db, TABLE, "city=北京/day=9").getParameters().get("note"), "改");
    first.setValues(List.of("上海", "9"));
    client.renamePartition(db, TABLE, List.of("北京", "9"), first);
    Path moved = directory(client.getPartition(db, TABLE, List.of("上海", "9")).getSd());
    same(moved.endsWith("city=上海/day=9") && Files.isDirectory(moved), true);
    client.dropPartition(db, TABLE, List.of("上海", "9"), true);
    same(Files.exists(moved), false);
    client.dropPartition(db, TABLE, "city=Oslo/day=2", true);
    same(client.listPartitionNames(db, TABLE, ALL).size(), 3);
  }

  private static void statistics() throws Exception {
    LongColumnStatsData figures = new LongColumnStatsData(1, 7);
    figures.setLowValue(-3);
    ColumnStatisticsObj id =
        new ColumnStatisticsObj("id", "bigint", ColumnStatisticsData.longStats(figures));
    ColumnStatistics statistics = new ColumnStatistics();
    statistics.setStatsDesc(new ColumnStatisticsDesc(true, db, TABLE));
    statistics.addToStatsObj(id);
    client.updateTableColumnStatistics(statistics);
    same(withEngine("getTableColumnStatistics", List.class, List.of("id")), List.of(id));
    withEngine("deleteTableColumnStatistics", String.class, "id");
    same(withEngine("getTableColumnStatistics", List.class, List.of("id")), List.of());
  }

  /** Hive 4 gave the calls on statistics one more argument. */
  private static Object withEngine(String name, Class<?> type, Object value) throws Exception {
    try {
      return IMetaStoreClient.class
          .getMethod(name, String.class, String.class, type)
          .invoke(client, db, TABLE, value);
    } catch (NoSuchMethodException e) {
      return IMetaStoreClient.class
          .getMethod(name, String.class, String.class, type, String.class)
          .invoke(client, db, TABLE, value, "hive");
    }
  }

  private static void constraintsAndFunctions() throws Exception {
    client.addPrimaryKey(List.of(new SQLPrimaryKey(db, TABLE, "id", 1, "pk", false, false, true)));
    same(client.getPrimaryKeys(new PrimaryKeysRequest(db, TABLE)).get(0).getColumn_name(), "id");
    client.dropConstraint(db, TABLE, "pk");
    same(client.getPrimaryKeys(new PrimaryKeysRequest(db, TABLE)), List.of());

    List<ResourceUri> jars = List.of(new ResourceUri(ResourceType.JAR, "file:/f.jar"));
    client.createFunction(
        new Function(
            "f", db, "com.example.F", "ann", PrincipalType.USER, 0, FunctionType.JAVA, jars));
    same(client.getFunction(db, "f").getResourceUris(), jars);
    same(client.getFunctions(db, "*"), List.of("f"));
    client.dropFunction(db, "f");
    fails(NoSuchObjectException.class, () -> client.getFunction(db, "f"));
  }

  private static void locks() throws Exception {
    LockComponent component = new LockComponent(LockType.EXCLUSIVE, LockLevel.TABLE, db);
    component.setTablename(TABLE);
    LockRequest request = new LockRequest(List.of(component), "ann", "localhost");
    LockResponse holder = client.lock(request);
    LockResponse waiter = client.lock(request);
    same(
        List.of(holder.getState(), waiter.getState()),
        List.of(LockState.ACQUIRED, LockState.WAITING));
    client.heartbeat(0, holder.getLockid());
    client.unlock(holder.getLockid());
    same(client.checkLock(waiter.getLockid()).getState(), LockState.ACQUIRED);
    client.unlock(waiter.getLockid());
    fails(NoSuchLockException.class, () -> client.heartbeat(0, holder.getLockid()));

    long transaction = client.openTxn("ann");
    client.rollbackTxn(transaction);
    fails(TxnAbortedException.class, () -> client.commitTxn(transaction));
    fails(TApplicationException.class, () -> client.getCurrentNotificationEventId());
  }

  private static void roles() throws Exception {
    client.create_role(new Role(db, 0, "ann"));
    client.grant_role(db, "bob", PrincipalType.USER, "ann", PrincipalType.USER, false);
    same(
        client.list_roles("bob", PrincipalType.USER).stream().map(Role::getRoleName).toList(),
        List.of(db, "public"));
    client.drop_role(db);
  }

  private static void drops() throws Exception {
    Path data = directory(client.getTable(db, TABLE).getSd());
    fails(InvalidOperationException.class, () -> client.dropDatabase(db));
    same(Files.exists(data), true);
    client.dropTable(db, TABLE);
    same(Files.exists(data), false);
    client.dropDatabase(db, true, false, true);
    same(client.getAllDatabases().contains(db), false);
  }

  private static Table table(String name) {
    StorageDescriptor storage = new StorageDescriptor();
    storage.addToCols(new FieldSchema("id", "bigint", "编号 🐝"));
    storage.addToCols(new FieldSchema("tags", "map<string,struct<Low:decimal(10,2)>>", null));
    storage.setInputFormat("org.apache.hadoop.mapred.TextInputFormat");
    storage.setOutputFormat("org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat");
    storage.setSerdeInfo(
        new SerDeInfo(null, "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe", new HashMap<>()));
    storage.putToParameters("foreign", "kept");
    Table table = new Table();
    table.setDbName(db);
    table.setTableName(name);
    table.setOwner("ann");
    table.setTableType("MANAGED_TABLE");
    table.setSd(storage);
    table.addToPartitionKeys(new FieldSchema("city", "string", null));
    table.addToPartitionKeys(new FieldSchema("day", "int", null));
    table.putToParameters("other.engine", "🐝");
    return table;
  }

  private static Partition partition(String... values) {
    return new Partition(
        new ArrayList<>(List.of(values)), db, TABLE, 0, 0, table(TABLE).getSd(), new HashMap<>());
  }

  private static Path directory(StorageDescriptor storage) {
    return Path.of(storage.getLocation().substring("file:".length()));
  }

  private static void same(Object actual, Object expected) {
    if (!Objects.equals(actual, expected)) {
      throw new AssertionError("Expected " + expected + " but got " + actual);
    }
  }

  private static void fails(Class<? extends Exception> expected, Call call) throws Exception {
    try {
      call.run();
    } catch (Exception e) {
      if (expected.isInstance(e)) {
        return;
      }
      throw e;
    }
    throw new AssertionError("Expected " + expected.getSimpleName());
  }
}
