package io.skep.cli;

import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.server.SkepServer;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** {@code skep server}: serves in the foreground until it is told to stop. */
@CommandLine.Command(
    name = "server",
    description = "Run the SQL server, its metastore and its web UI.")
public final class ServerCommand implements Callable<Integer> {
  @CommandLine.Mixin private final SettingsOptions options = new SettingsOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Settings settings = options.load();
    SkepServer server = SkepServer.start(settings);
    ServerFile file = new ServerFile(settings);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server, file), "skep-stop"));
    file.write(server.jdbcUrl());
    StringBuilder report = new StringBuilder("Skep is ready\n");
    server.ports().jdbcUrls().forEach(url -> report.append("  JDBC    ").append(url).append('\n'));
    server.ports().webUrl().ifPresent(url -> report.append("  Web UI  ").append(url).append('\n'));
    server.metastoreUri().ifPresent(uri -> report.append("  Catalog ").append(uri).append('\n'));
    System.out.println(
        report.append("  State   ").append(settings.get(CoreSettings.STATE_DIRECTORY)));
    Thread.currentThread().join();
    return CommandLine.ExitCode.OK;
  }

  private static void stop(SkepServer server, ServerFile file) {
    file.remove();
    server.drain();
    server.close();
    System.out.println("Skep has stopped");
  }
}
