package io.skep.core.catalog;

import java.io.Serializable;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A database. New managed tables are made below its location. */
public record Database(
    String name,
    @Nullable String comment,
    String location,
    String owner,
    Map<String, String> properties)
    implements Serializable {
  public static final String DEFAULT_NAME = "default";

  public Database {
    name = name.toLowerCase(Locale.ROOT);
    properties = OrderedMaps.copyOf(properties);
  }
}
