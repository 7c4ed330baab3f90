package io.skep.server.access;

import io.skep.core.settings.Setting;
import io.skep.core.settings.Setting.Scope;
import io.skep.core.settings.Settings;
import io.skep.transport.security.SecuritySettings;
import java.util.List;

/** Whether rights are checked. */
public final class AccessSettings {
  public static final Setting<String> AUTHORIZATION =
      Setting.choice(
          "hive.security.authorization.enabled",
          "auto",
          List.of("auto", "true", "false"),
          Scope.SERVER,
          "Whether privileges on databases and tables are checked. With auto, they are once users must log in.");

  private AccessSettings() {}

  static boolean checksPrivileges(Settings settings) {
    String choice = settings.get(AUTHORIZATION);
    return choice.equals("auto") ? SecuritySettings.authenticates(settings) : choice.equals("true");
  }

  /** Whether touching the server's files, and running code, need a grant. */
  public static boolean guardsServer(Settings settings) {
    return SecuritySettings.authenticates(settings) || checksPrivileges(settings);
  }
}
