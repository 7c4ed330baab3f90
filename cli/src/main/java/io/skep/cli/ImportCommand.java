package io.skep.cli;

import io.skep.core.catalog.Metastore;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.metastore.MetastoreSettings;
import io.skep.metastore.Metastores;
import io.skep.metastore.store.SqlMetastore;
import io.skep.metastore.transfer.CatalogImport;
import io.skep.warehouse.fs.FileService;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** {@code skep metastore import}: copies another metastore's catalog into this one's database. */
@CommandLine.Command(
    name = "import",
    description = "Copy the catalog of Apache Hive's or another Skep's metastore. No data moves.")
final class ImportCommand implements Callable<Integer> {
  @CommandLine.Mixin private final SettingsOptions options = new SettingsOptions();

  @CommandLine.ParentCommand private MetastoreCommand parent = new MetastoreCommand();

  @CommandLine.Parameters(paramLabel = "URI", description = "The source, as thrift://HOST:PORT.")
  private String source = "";

  @CommandLine.Option(
      names = "--database",
      paramLabel = "NAME",
      description = "Copy only this database. May be repeated.")
  private List<String> databases = new ArrayList<>();

  @Override
  public Integer call() {
    Settings settings = parent.options.load().with(options.overrides());
    Settings remote = settings.with(MetastoreSettings.URIS.key(), source);
    if (remote.get(MetastoreSettings.URIS).isEmpty()) {
      throw new SkepException(ErrorCode.INVALID_SETTING, "The source must be thrift://HOST:PORT");
    }
    try (SqlMetastore target = SqlMetastore.open(settings);
        Metastore from = Metastores.open(remote);
        FileService files = FileService.create(settings)) {
      CatalogImport.Outcome outcome = CatalogImport.run(from, target, files, databases);
      outcome.problems().forEach(System.err::println);
      System.out.printf(
          "Imported %d tables and %d partitions into %s; %d tables were there already%n",
          outcome.tables(),
          outcome.partitions(),
          target.database().description(),
          outcome.present());
      return outcome.problems().isEmpty() ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }
  }
}
