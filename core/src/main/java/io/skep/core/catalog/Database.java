package io.skep.core.catalog;

import java.io.Serializable;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A database. New managed tables are made below its location.
 *
 * @param attributes what other engines have stored that has no meaning here
 */
public record Database(
    String name,
    @Nullable String comment,
    String location,
    String owner,
    Map<String, String> properties,
    Map<String, String> attributes)
    implements Serializable {
  public static final String DEFAULT_NAME = "default";

  public Database {
    name = name.toLowerCase(Locale.ROOT);
    properties = OrderedMaps.copyOf(properties);
    attributes = OrderedMaps.copyOf(attributes);
  }

  /** A new database. An existing one is changed with the {@code with} methods. */
  public Database(
      String name,
      @Nullable String comment,
      String location,
      String owner,
      Map<String, String> properties) {
    this(name, comment, location, owner, properties, Map.of());
  }

  public Database withLocation(String newLocation) {
    return new Database(name, comment, newLocation, owner, properties, attributes);
  }

  public Grantee ownedBy() {
    return Grantee.owner(owner, attributes);
  }

  public Database withOwner(Grantee newOwner) {
    return new Database(
        name, comment, location, newOwner.name(), properties, newOwner.owning(attributes));
  }

  public Database withProperties(Map<String, String> newProperties) {
    return new Database(name, comment, location, owner, newProperties, attributes);
  }
}
