package io.skep.system.metastore;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.warehouse.layout.PartitionNames;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Catalog records for tests. */
public final class Fixtures {
  public static final StorageFormat TEXT =
      new StorageFormat(
          "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe",
          "org.apache.hadoop.mapred.TextInputFormat",
          "org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat",
          Map.of("field.delim", "\u0001"));
  public static final Instant CREATED = Instant.parse("2024-05-06T07:08:09Z");

  private Fixtures() {}

  public static Database database(String name) {
    return new Database(name, "数据库 🐝", "file:/warehouse/" + name + ".db", "ann", Map.of("k", "v"));
  }

  /** A table that is partitioned by {@code city string, day int}. */
  public static Table table(TableName name) {
    List<Column> columns =
        List.of(
            new Column("id", Primitive.BIGINT, "编号 🐝"),
            new Column("tags", Type.parse("map<string,array<struct<a:decimal(10,2),b:char(3)>>>")));
    String location = "file:/warehouse/%s.db/%s".formatted(name.database(), name.table());
    return new Table(
        name,
        Table.Kind.MANAGED_TABLE,
        new Storage(columns, location, TEXT, null),
        List.of(new Column("city", Primitive.STRING), new Column("day", Primitive.INT)),
        Map.of("comment", "表 🐝"),
        "ann",
        CREATED,
        null);
  }

  public static Partition partition(Table table, String... values) {
    List<String> list = List.of(values);
    Storage storage =
        table.storage().withLocation(PartitionNames.defaultLocation(table, list).text());
    return new Partition(list, storage, Map.of("numFiles", "1"), CREATED);
  }
}
