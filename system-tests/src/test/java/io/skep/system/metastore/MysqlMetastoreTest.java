package io.skep.system.metastore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.catalog.Metastore;
import io.skep.core.settings.Settings;
import io.skep.metastore.MetastoreSettings;
import io.skep.metastore.Metastores;
import io.skep.metastore.sql.Schema;
import io.skep.metastore.store.SqlMetastore;
import io.skep.system.Sql;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("ci")
class MysqlMetastoreTest extends CatalogContract {
  private Settings settings;

  @Override
  Metastore open(Path directory) {
    if (settings == null) {
      settings = new Settings(TestMysql.settings()).with("skep.state.dir", directory.toString());
    }
    return Metastores.open(settings);
  }

  @Test
  void migratesOnceThoughManyStartTogetherAndResumesAfterACrash() {
    Settings fresh = settings.with(TestMysql.settings());
    Stream.generate(
            () ->
                CompletableFuture.runAsync(
                    () -> Metastores.open(fresh).close(), Thread::startVirtualThread))
        .limit(3)
        .toList()
        .forEach(CompletableFuture::join);

    TestMysql.execute(
        fresh.get(MetastoreSettings.CONNECTION_URL),
        "DELETE FROM skep_schema",
        "DROP TABLE skep_intents");
    try (SqlMetastore resumed = SqlMetastore.open(fresh)) {
      assertThat(new Schema(resumed.database()).problems()).isEmpty();
    }
  }

  @Test
  void leavesHivesOwnSchemaUntouched() throws SQLException {
    String url = TestMysql.newDatabase();
    TestMysql.execute(
        url, "CREATE TABLE DBS (x INT)", "CREATE TABLE TBLS (x INT)", "CREATE TABLE SDS (x INT)");

    assertThatThrownBy(
            () -> Metastores.open(settings.with(MetastoreSettings.CONNECTION_URL.key(), url)))
        .hasMessageContaining("skep metastore import");
    try (Connection connection = DriverManager.getConnection(url)) {
      assertThat(Sql.rows(connection, "SHOW TABLES")).hasSize(3);
    }
  }
}
