package io.skep.jdbc.wire;

import java.io.UnsupportedEncodingException;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A URL in Hive's syntax, {@code jdbc:hive2://host:port,host:port/db;option=v?conf=v#variable=v},
 * merged with the properties given beside it. Messages never quote it, as it may hold a password.
 */
public final class ConnectionUrl {
  private static final List<String> PREFIXES = Arrays.asList("jdbc:hive2://", "jdbc:skep://");
  private static final int DEFAULT_PORT = 10000;
  private static final Pattern HOST =
      Pattern.compile("(?:\\[([0-9a-fA-F:.]+)]|([\\w.-]+))(?::(\\d{1,5}))?");
  private static final Pattern SECRET = Pattern.compile("(?i)([;?#][^;?#=]*password=)[^;?#]*");

  private final String text;
  private final List<InetSocketAddress> servers = new ArrayList<>();
  private final String database;
  private final Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, String> settings = new LinkedHashMap<>();
  private final Map<String, String> variables = new LinkedHashMap<>();

  public ConnectionUrl(String url, Properties properties) throws SQLException {
    if (!accepts(url)) {
      throw invalid("it must begin with jdbc:hive2:// or jdbc:skep://");
    }
    text = url;
    String[] byHash = url.substring(url.indexOf("//") + 2).split("#", 2);
    String[] byQuestionMark = byHash[0].split("\\?", 2);
    String[] bySemicolon = byQuestionMark[0].split(";", 2);
    String[] bySlash = bySemicolon[0].split("/", 2);
    database = bySlash.length < 2 || bySlash[1].isEmpty() ? "default" : decode(bySlash[1]);
    readPairs(bySemicolon, options);
    readPairs(byQuestionMark, settings);
    readPairs(byHash, variables);
    readProperties(properties);
    if (options.containsKey("serviceDiscoveryMode")) {
      throw invalid("ZooKeeper discovery is not supported; list the servers, separated by commas");
    }
    for (String server : bySlash[0].split(",", -1)) {
      servers.add(server(server));
    }
  }

  public static boolean accepts(String url) {
    return PREFIXES.stream().anyMatch(url::startsWith);
  }

  /** The text with the value of every password blanked. */
  public static String withoutSecrets(String url) {
    return SECRET.matcher(url).replaceAll("$1***");
  }

  /** The servers to try, in order, with their names unresolved. */
  public List<InetSocketAddress> servers() {
    return Collections.unmodifiableList(servers);
  }

  public String database() {
    return database;
  }

  public String user() {
    return option("user", "anonymous");
  }

  public String password() {
    return option("password", "anonymous");
  }

  public String option(String name, String absent) {
    String value = options.get(name);
    return value == null || value.isEmpty() ? absent : value;
  }

  public boolean optionIs(String name, String value) {
    return value.equalsIgnoreCase(options.get(name));
  }

  public int numberOption(String name, int absent) throws SQLException {
    String value = option(name, String.valueOf(absent));
    if (!value.matches("\\d{1,9}")) {
      throw invalid(name + " must be a whole number");
    }
    return Integer.parseInt(value);
  }

  /** The options whose names begin with the prefix, by the rest of their names. */
  Map<String, String> optionsUnder(String prefix) {
    Map<String, String> found = new LinkedHashMap<>();
    options.forEach(
        (name, value) -> {
          if (name.startsWith(prefix)) {
            found.put(name.substring(prefix.length()), value);
          }
        });
    return found;
  }

  /** What OpenSession is told. */
  public Map<String, String> sessionConfiguration() {
    Map<String, String> configuration = new LinkedHashMap<>();
    settings.forEach((key, value) -> configuration.put("set:hiveconf:" + key, value));
    variables.forEach((key, value) -> configuration.put("set:hivevar:" + key, value));
    configuration.put("use:database", database);
    String proxyUser = options.get("hive.server2.proxy.user");
    if (proxyUser != null) {
      configuration.put("hive.server2.proxy.user", proxyUser);
    }
    return configuration;
  }

  @Override
  public String toString() {
    return withoutSecrets(text);
  }

  static SQLException invalid(String problem) {
    return new SQLNonTransientConnectionException("Invalid JDBC URL: " + problem, "08001");
  }

  private void readProperties(Properties properties) {
    for (String name : properties.stringPropertyNames()) {
      String value = properties.getProperty(name, "");
      String unprefixed = name.substring(name.indexOf(':') + 1);
      if (name.startsWith("hiveconf:")) {
        settings.put(unprefixed, value);
      } else if (name.startsWith("hivevar:")) {
        variables.put(unprefixed, value);
      } else {
        options.putIfAbsent(name, value);
      }
    }
  }

  private static void readPairs(String[] parts, Map<String, String> into) throws SQLException {
    if (parts.length < 2) {
      return;
    }
    for (String pair : parts[1].split(";")) {
      int equals = pair.indexOf('=');
      if (equals > 0) {
        into.put(decode(pair.substring(0, equals)).trim(), decode(pair.substring(equals + 1)));
      } else if (!pair.trim().isEmpty()) {
        throw invalid("options must be name=value pairs, separated by semicolons");
      }
    }
  }

  private static InetSocketAddress server(String text) throws SQLException {
    Matcher parts = HOST.matcher(text.trim());
    if (!parts.matches()) {
      throw invalid("a server must be given as host or host:port");
    }
    int port = parts.group(3) == null ? DEFAULT_PORT : Integer.parseInt(parts.group(3));
    if (port > 0xFFFF) {
      throw invalid("the port " + port + " is too large");
    }
    String host = parts.group(1) == null ? parts.group(2) : parts.group(1);
    return InetSocketAddress.createUnresolved(host, port);
  }

  @SuppressWarnings("JdkObsolete") // The form that takes a Charset needs Java 10.
  private static String decode(String text) throws SQLException {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), "UTF-8");
    } catch (IllegalArgumentException | UnsupportedEncodingException e) {
      throw invalid("a percent sign must be written as %25");
    }
  }
}
