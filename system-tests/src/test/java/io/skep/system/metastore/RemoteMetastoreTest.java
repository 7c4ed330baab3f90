package io.skep.system.metastore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.Metastore;
import io.skep.core.settings.Settings;
import io.skep.metastore.Metastores;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class RemoteMetastoreTest extends CatalogContract {
  private TestMetastore service;

  @Override
  Metastore open(Path directory) {
    if (service == null) {
      service = new TestMetastore(directory, Map.of());
    }
    return Metastores.open(new Settings(Map.of("hive.metastore.uris", service.uri())));
  }

  @AfterAll
  void stopService() {
    service.close();
  }

  @Test
  void appliesAWriteOnceThoughItsAnswerIsLost() throws IOException {
    try (FaultyLink link = new FaultyLink(service.uri());
        Metastore client = connect(link.uri() + "," + service.uri())) {
      link.set(FaultyLink.Fault.LOSE_ANSWERS);
      client
          .catalog()
          .apply(
              List.of(
                  new CatalogChange.AddPartitions(
                      name, List.of(Fixtures.partition(table, "Oslo", "1")), false)));
      assertThat(link.faults()).isPositive();
    }
    assertThat(catalog.partitionCount(name)).isEqualTo(1);
  }

  @Test
  void leavesAMetastoreThatHangsInMidCall() throws IOException {
    try (FaultyLink link = new FaultyLink(service.uri());
        Metastore client = connect(link.uri() + "," + service.uri())) {
      long transaction = client.transactions().begin("ann", "localhost", Duration.ofMinutes(5));
      link.set(FaultyLink.Fault.HANG);
      assertThat(client.transactions().allocateWriteId(transaction, name)).isEqualTo(1);
      assertThat(link.faults()).isPositive();
    }
  }

  @Test
  void saysWhereItTriedWhenNoMetastoreAnswers() throws IOException {
    try (FaultyLink link = new FaultyLink(service.uri())) {
      link.set(FaultyLink.Fault.LOSE_ANSWERS);
      Settings settings =
          new Settings(
              Map.of("hive.metastore.uris", link.uri(), "skep.metastore.retry.timeout", "1ms"));
      assertThatThrownBy(() -> Metastores.open(settings))
          .hasMessageContaining("No metastore answers at [" + link.uri());
    }
  }

  private static Metastore connect(String uris) {
    return Metastores.open(
        new Settings(Map.of("hive.metastore.uris", uris, "skep.metastore.hang.timeout", "1s")));
  }
}
