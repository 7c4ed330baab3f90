package io.skep.benchmarks;

import io.skep.metastore.MetastoreSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A Skep server that {@code bin/skep} has started on free ports. */
record SkepLauncher(Process process, String url, String metastoreUri) implements AutoCloseable {
  static SkepLauncher start(Path state, List<String> settings, String javaOptions)
      throws IOException {
    List<String> command =
        new ArrayList<>(List.of(Peers.home().resolve("bin/skep").toString(), "server"));
    Stream.concat(
            Stream.of(
                "hive.server2.thrift.port=0", "hive.metastore.port=0", "hive.server2.webui.port=0"),
            settings.stream())
        .forEach(setting -> command.add("--hiveconf=" + setting));
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().remove("SKEP_CLASSPATH");
    builder.environment().merge("SKEP_JAVA_OPTS", javaOptions, (old, added) -> old + " " + added);
    builder.environment().put("SKEP_STATE_DIR", state.toString());
    Process process = builder.start();
    String url = await(process, "jdbc:");
    Optional<String> remote =
        settings.stream()
            .filter(setting -> setting.startsWith(MetastoreSettings.URIS.key() + "="))
            .findFirst();
    return new SkepLauncher(
        process,
        url,
        remote.isPresent() ? remote.get().split("=", 2)[1] : await(process, "thrift:"));
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }

  private static String await(Process process, String scheme) throws IOException {
    return process
        .inputReader()
        .lines()
        .filter(line -> line.contains(scheme))
        .map(line -> line.substring(line.indexOf(scheme)))
        .findFirst()
        .orElseThrow(() -> new IOException("Skep did not start"));
  }
}
