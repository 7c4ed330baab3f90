package io.skep.warehouse;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.LocationUse;
import io.skep.warehouse.fs.Location;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Tells what a directory holds besides the thing that is about to be dropped or replaced. */
final class Occupants {
  private final Catalog catalog;
  private final List<Location> reserved;

  Occupants(Catalog catalog, List<Location> reserved) {
    this.catalog = catalog;
    this.reserved = reserved;
  }

  /** Names something that lies strictly below a directory, or Skep's own files if it has them. */
  Optional<String> below(Location directory) {
    return within(directory, use -> use.location().equals(directory.text()));
  }

  /** Names something at or below a directory, apart from what the caller is dealing with. */
  Optional<String> within(Location directory, Predicate<LocationUse> expected) {
    if (reserved.stream().anyMatch(directory::contains)) {
      return Optional.of("the warehouse or Skep's own state");
    }
    return catalog.locationUses(directory.text()).stream()
        .filter(expected.negate())
        .findFirst()
        .map(use -> use.table().map(name -> "table " + name).orElse("database " + use.database()));
  }
}
