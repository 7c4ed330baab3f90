package io.skep.system.metastore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.metastore.hive.CatalogStructs;
import io.skep.thrift.metastore.HmsTable;
import io.skep.thrift.metastore.MetaException;
import io.skep.thrift.metastore.PartitionReadCalls;
import io.skep.thrift.metastore.TableWriteCalls;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.transport.TSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What keeps a careless call from another engine from costing memory or data. */
class HiveCallsTest {
  private static final TableName NAME = new TableName("default", "visits");
  private static final short ALL = -1;

  @TempDir Path state;

  @Test
  void refusesToListMorePartitionsThanItsLimit() throws Exception {
    try (TestMetastore service =
            new TestMetastore(state, Map.of("hive.metastore.limit.partition.request", "2"));
        TSocket socket = connect(service)) {
      Table table = Fixtures.table(NAME);
      List<Partition> days =
          Stream.of("1", "2", "3").map(day -> Fixtures.partition(table, "Oslo", day)).toList();
      service
          .store()
          .catalog()
          .apply(
              List.of(
                  new CatalogChange.CreateTable(table),
                  new CatalogChange.AddPartitions(NAME, days, false)));
      PartitionReadCalls.Client client = new PartitionReadCalls.Client(new TBinaryProtocol(socket));

      assertThatThrownBy(() -> client.get_partitions("default", "visits", ALL))
          .isInstanceOf(MetaException.class)
          .hasMessageContaining("hive.metastore.limit.partition.request");
      assertThat(client.get_partitions_by_filter("default", "visits", "day > 1", ALL)).hasSize(2);
      assertThat(client.get_partition_names("default", "visits", ALL)).hasSize(3);
    }
  }

  @Test
  void keepsInTheTrashTheDataOfATableThatOnlyLookedExternal() throws Exception {
    Path data = Files.createDirectory(state.resolve("data"));
    Files.writeString(data.resolve("rows"), "1\n");
    try (TestMetastore service = new TestMetastore(state, Map.of());
        TSocket socket = connect(service)) {
      HmsTable table = CatalogStructs.toStruct(Fixtures.table(NAME)).setTableType("EXTERNAL_TABLE");
      table.getSd().setLocation(data.toString());
      TableWriteCalls.Client client = new TableWriteCalls.Client(new TBinaryProtocol(socket));
      client.create_table(table);
      client.drop_table("default", "visits", true);
    }
    assertThat(data).doesNotExist();
    assertThat(state.resolve("warehouse/.skep-trash"))
        .isDirectoryRecursivelyContaining("glob:**/data/rows");
  }

  private static TSocket connect(TestMetastore service) throws Exception {
    URI uri = URI.create(service.uri());
    TSocket socket = new TSocket(uri.getHost(), uri.getPort());
    socket.open();
    return socket;
  }
}
