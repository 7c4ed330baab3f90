package io.skep.cli;

import io.skep.core.settings.Settings;
import io.skep.metastore.MetastoreSettings;
import io.skep.metastore.service.MetastoreServer;
import io.skep.metastore.store.SqlMetastore;
import io.skep.warehouse.Warehouse;
import io.skep.warehouse.fs.FileService;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code skep metastore}: serves the metastore alone, in the foreground. */
@CommandLine.Command(
    name = "metastore",
    description = "Run the metastore alone, or import another's catalog.",
    subcommands = ImportCommand.class)
public final class MetastoreCommand implements Callable<Integer> {
  @CommandLine.Mixin final SettingsOptions options = new SettingsOptions();

  @CommandLine.Option(
      names = "-p",
      paramLabel = "PORT",
      description = "The port, as hive.metastore.port.")
  private @Nullable String port;

  @Override
  public Integer call() throws InterruptedException {
    Settings settings =
        port == null ? options.load() : options.load().with(MetastoreSettings.PORT.key(), port);
    // A hive-site.xml that all hosts share names this very service in hive.metastore.uris.
    SqlMetastore metastore = SqlMetastore.open(settings);
    FileService files = FileService.create(settings);
    Warehouse warehouse = new Warehouse(settings, files, metastore).start();
    MetastoreServer server = new MetastoreServer(settings, metastore, warehouse);
    server.warmUp();
    Runnable stop =
        () -> {
          server.close();
          warehouse.close();
          metastore.close();
          files.close();
        };
    Runtime.getRuntime().addShutdownHook(new Thread(stop, "skep-stop"));
    System.out.printf(
        "The metastore is ready%n  URI       %s%n  Database  %s%n",
        server.uri(), metastore.database().description());
    Thread.currentThread().join();
    return CommandLine.ExitCode.OK;
  }
}
