package io.skep.server.web;

import io.skep.core.settings.Setting;

/** Where the web UI listens. */
public final class WebSettings {
  public static final Setting<String> HOST =
      Setting.text(
          "hive.server2.webui.host",
          "127.0.0.1",
          Setting.Scope.SERVER,
          "The web UI's address. Any but loopback needs authentication.");
  public static final Setting<Integer> PORT =
      Setting.integer(
          "hive.server2.webui.port",
          10002,
          Setting.Scope.SERVER,
          "The port of the web UI, /health, /ready and /metrics; 0 is off.");

  private WebSettings() {}
}
