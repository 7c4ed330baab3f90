package io.skep.server.settings;

import static io.skep.core.settings.Setting.Scope.SERVER;
import static io.skep.core.settings.Setting.Scope.SESSION;

import io.skep.core.settings.Setting;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** How sessions live and what they may set. */
public final class SessionSettings {
  public static final Setting<List<String>> HIDDEN_KEYS =
      Setting.list(
          "hive.conf.hidden.list",
          SERVER,
          "Prefixes of keys whose values are never shown, besides passwords and keys.");
  public static final Setting<List<String>> RESTRICTED_KEYS =
      Setting.list(
          "hive.conf.restricted.list", SERVER, "Prefixes of keys that sessions may not change.");
  public static final Setting<Boolean> SUBSTITUTE =
      Setting.flag("hive.variable.substitute", true, SESSION, "Replace ${name} in statements.");
  public static final Setting<Integer> SUBSTITUTION_DEPTH =
      Setting.integer(
          "hive.variable.substitute.depth",
          40,
          SESSION,
          "How deep variables may refer to variables, up to 100.");
  public static final Setting<Long> MAX_STATEMENT_LENGTH =
      Setting.size(
          "hive.query.max.length",
          "10mb",
          SERVER,
          "The longest statement, with its variables replaced.");
  public static final Setting<Integer> MAX_SESSIONS =
      Setting.integer("skep.sessions.max", 10_000, SERVER, "The most sessions that may be open.");
  public static final Setting<Integer> MAX_SESSIONS_PER_USER =
      Setting.integer(
          "hive.server2.limit.connections.per.user",
          0,
          SERVER,
          "The most sessions of one user; 0 is no limit.");
  public static final Setting<Integer> MAX_SESSIONS_PER_ADDRESS =
      Setting.integer(
          "hive.server2.limit.connections.per.ipaddress",
          0,
          SERVER,
          "The most sessions from one address; 0 is no limit.");
  public static final Setting<Duration> IDLE_SESSION =
      Setting.duration(
          "hive.server2.idle.session.timeout",
          "4h",
          TimeUnit.MILLISECONDS,
          SERVER,
          "A session with no call and no running statement for this long is closed; 0 is never.");
  public static final Setting<Duration> IDLE_OPERATION =
      Setting.duration(
          "hive.server2.idle.operation.timeout",
          "2h",
          TimeUnit.MILLISECONDS,
          SERVER,
          "An ended statement whose result no one has asked for in this long is closed; 0 is never.");
  public static final Setting<Boolean> CLOSE_ON_DISCONNECT =
      Setting.flag(
          "hive.server2.close.session.on.disconnect",
          true,
          SERVER,
          "Close a session, and cancel its statements, when its binary connection drops.");
  public static final Setting<Boolean> ALLOW_PROXY_USERS =
      Setting.flag(
          "hive.server2.allow.user.substitution",
          true,
          SERVER,
          "Let a user whom hadoop.proxyuser.NAME.* allows act as the one in hive.server2.proxy.user.");

  public static final Setting<String> INIT_FILE =
      Setting.text(
          "hive.server2.global.init.file.location",
          "",
          SERVER,
          "A script that every session starts with, or the directory of one named .hiverc. Unset, it is beside hive-site.xml.");

  private SessionSettings() {}
}
