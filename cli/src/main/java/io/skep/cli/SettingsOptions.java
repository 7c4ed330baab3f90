package io.skep.cli;

import io.skep.core.settings.Settings;
import io.skep.server.settings.HiveSite;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine;

/** The options of every command that reads the server's settings. */
final class SettingsOptions {
  @CommandLine.Option(
      names = {"--hiveconf", "-hiveconf"},
      paramLabel = "KEY=VALUE",
      description = "A setting, which overrides hive-site.xml.")
  private Map<String, String> overrides = new LinkedHashMap<>();

  @CommandLine.Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  Map<String, String> overrides() {
    return overrides;
  }

  Settings load() {
    return HiveSite.load(overrides);
  }
}
