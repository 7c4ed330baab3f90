package io.skep.hiveql.function.document;

import io.skep.hiveql.function.collection.Generators;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Row;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes URLs apart. Nothing is decoded, resolved or fetched. */
public final class UrlFunctions extends Family {
  private static final String QUERY = "QUERY";

  public UrlFunctions() {
    super("URLs");
    define("parse_url(string url, string part[, string key]) -> string")
        .summary(
            "The HOST, PATH, QUERY, REF, PROTOCOL, FILE, AUTHORITY or USERINFO of a URL; with a key,"
                + " that parameter of the QUERY.")
        .example("parse_url('https://shop.example/a?x=1&y=2', 'QUERY', 'y')", "2")
        .value(UrlFunctions::part);
    define("parse_url_tuple(string url, string part, ...)")
        .summary("One row with several parts of a URL. QUERY:key names a parameter.")
        .example("parse_url_tuple('https://shop.example/a?x=1', 'QUERY:x')", "1")
        .generator(call -> Generators.oneRow(call, UrlFunctions::parts));
  }

  @SuppressWarnings(
      "deprecation") // URI refuses URLs that real logs hold, such as those with spaces.
  private static @Nullable URL parse(Row row) {
    try {
      return new URL(row.getString(0));
    } catch (MalformedURLException e) {
      return null;
    }
  }

  private static @Nullable String part(Row row) {
    URL url = parse(row);
    String name = row.compiled(1, text -> text);
    if (url == null || (row.count() == 3 && !name.equals(QUERY))) {
      return null;
    }
    return row.count() == 3 ? parameter(url, row.compiled(2, text -> text)) : part(url, name);
  }

  private static @Nullable List<@Nullable String> parts(Row row) {
    URL url = parse(row);
    if (url == null) {
      return null;
    }
    List<@Nullable String> parts = new ArrayList<>();
    for (int i = 1; i < row.count(); i++) {
      String name = row.isNull(i) ? "" : row.compiled(i, text -> text);
      parts.add(
          name.startsWith(QUERY + ":")
              ? parameter(url, name.substring(QUERY.length() + 1))
              : part(url, name));
    }
    return parts;
  }

  private static @Nullable String part(URL url, String name) {
    return switch (name) {
      case "HOST" -> url.getHost();
      case "PATH" -> url.getPath();
      case QUERY -> url.getQuery();
      case "REF" -> url.getRef();
      case "PROTOCOL" -> url.getProtocol();
      case "FILE" -> url.getFile();
      case "AUTHORITY" -> url.getAuthority();
      case "USERINFO" -> url.getUserInfo();
      default -> null;
    };
  }

  private static @Nullable String parameter(URL url, String key) {
    for (String parameter : Objects.toString(url.getQuery(), "").split("&")) {
      if (parameter.startsWith(key) && parameter.startsWith("=", key.length())) {
        return parameter.substring(key.length() + 1);
      }
    }
    return null;
  }
}
