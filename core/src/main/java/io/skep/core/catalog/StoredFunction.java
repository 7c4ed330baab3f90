package io.skep.core.catalog;

import java.io.Serializable;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/** A permanent function: a user's class, and the jars and files that it needs. */
public record StoredFunction(
    String database,
    String name,
    String className,
    List<Resource> resources,
    String owner,
    Instant created)
    implements Serializable {

  /** What a resource is added as. */
  public enum ResourceKind {
    JAR,
    FILE,
    ARCHIVE
  }

  /** One entry of a USING clause. */
  public record Resource(ResourceKind kind, String location) implements Serializable {}

  public StoredFunction {
    database = database.toLowerCase(Locale.ROOT);
    name = name.toLowerCase(Locale.ROOT);
    resources = List.copyOf(resources);
  }
}
