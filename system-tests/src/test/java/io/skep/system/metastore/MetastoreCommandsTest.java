package io.skep.system.metastore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.GrantTarget;
import io.skep.core.catalog.Grantee;
import io.skep.core.catalog.Grants;
import io.skep.core.catalog.Metastore;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.Transactions;
import io.skep.core.catalog.WriteIds;
import io.skep.core.settings.Settings;
import io.skep.metastore.Metastores;
import io.skep.system.Programs;
import io.skep.system.SkepProcess;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code skep metastore}, {@code schematool} and {@code hcat}, as scripts run them. */
class MetastoreCommandsTest {
  @TempDir private Path state;

  @Test
  void schemaToolMakesTheSchemaAndNothingRunsOnANewerOne() {
    assertThat(SkepProcess.run(state, "schematool", "-dbType", "derby", "-info").exitCode())
        .isOne();
    assertThat(
            SkepProcess.run(state, "schematool", "-dbType", "sqlite", "-initSchema")
                .requireSuccess()
                .out())
        .contains("schemaTool completed");

    TestMysql.execute(
        "jdbc:sqlite:" + state.resolve("metastore.db"), "INSERT INTO skep_schema VALUES (999)");
    assertThatThrownBy(() -> Metastores.open(settings(state)))
        .hasMessageContaining("has schema version 999");
  }

  @Test
  void refusesADatabaseOfAnotherKindWithoutShowingItsPassword() {
    for (String url :
        List.of(
            "jdbc:derby:;databaseName=m;password=hush",
            "jdbc:postgresql://localhost/m?password=hush")) {
      assertThatThrownBy(
              () -> Metastores.open(settings(state).with("javax.jdo.option.ConnectionURL", url)))
          .hasMessageContaining("skep metastore import")
          .hasMessageNotContaining("hush");
    }
  }

  @Test
  void hcatRunsDdlAndRefusesAQuery() {
    Programs.Outcome outcome =
        SkepProcess.run(
            state,
            "hcat",
            "-e",
            "create table t (a int comment '编号'); describe t; select * from t; drop table t");

    assertThat(outcome.out()).startsWith("a\tint\t编号");
    assertThat(outcome.err()).contains("hcat runs only DDL");
    assertThat(outcome.exitCode()).isOne();
    try (Metastore metastore = Metastores.open(settings(state))) {
      assertThat(metastore.catalog().tableNames("default")).containsExactly("t");
    }
  }

  @Test
  void importCopiesACatalogAndCanBeRepeated(@TempDir Path target) {
    TableName name = new TableName("销售", "订单");
    Table table = Fixtures.table(name).withProperties(Map.of("transactional", "true"));
    Partition partition = Fixtures.partition(table, "北京", "1");
    Grants.Entry grant =
        new Grants.Entry(
            new GrantTarget.TableTarget(name),
            "SELECT",
            Grantee.role("analysts"),
            "ann",
            false,
            Fixtures.CREATED);
    try (TestMetastore source = new TestMetastore(state, Map.of())) {
      source
          .store()
          .catalog()
          .apply(
              List.of(
                  new CatalogChange.CreateDatabase(Fixtures.database(name.database())),
                  new CatalogChange.CreateTable(table),
                  new CatalogChange.AddPartitions(name, List.of(partition), false)));
      source.store().grants().createRole("analysts");
      source.store().grants().grant(List.of(grant));
      Transactions transactions = source.store().transactions();
      long writer = transactions.begin("ann", "localhost", Duration.ofMinutes(10));
      transactions.allocateWriteId(writer, name);

      Programs.Outcome refused = SkepProcess.run(target, "metastore", "import", source.uri());
      assertThat(refused.err()).contains("it is being written");
      assertThat(refused.exitCode()).isOne();

      transactions.abort(writer);
      assertThat(
              SkepProcess.run(target, "metastore", "import", source.uri()).requireSuccess().out())
          .contains("Imported 1 tables and 1 partitions");
    }
    try (Metastore copy = Metastores.open(settings(target))) {
      assertThat(copy.catalog().tables(name.database())).containsExactly(table);
      assertThat(copy.catalog().partitions(name, PartitionFilter.ALL)).containsExactly(partition);
      assertThat(copy.grants().all()).containsExactly(grant);
      assertThat(copy.transactions().committed(name))
          .isEqualTo(new WriteIds(1, Set.of(), Set.of(1L)));
    }
  }

  private static Settings settings(Path state) {
    return new Settings(Map.of("skep.state.dir", state.toString()));
  }
}
