package io.skep.server.access;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Database;
import io.skep.core.catalog.Grantee;
import io.skep.core.catalog.LocationUse;
import io.skep.core.catalog.Table;
import io.skep.core.settings.CoreSettings;
import io.skep.server.command.StatementContext;
import io.skep.server.write.UserPaths;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.DataFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Decides which directories a user may name. One must be the user's own or lie below a granted URI,
 * and no grant reaches another's table or Skep's own files. Paths are compared with {@code ..}
 * resolved; symbolic links are not followed by the file service at all.
 */
final class LocationGuard {
  private static final Pattern FIRST_WILDCARD_ON = Pattern.compile("(?s)/[^/]*[*?\\[{].*");

  private final Rights rights;
  private final StatementContext context;
  private final Catalog catalog;

  LocationGuard(Rights rights, StatementContext context) {
    this.rights = rights;
    this.context = context;
    catalog = context.catalog().permanent();
  }

  /** Checks a path that a statement reads (SELECT), or may also change (INSERT). */
  void require(Privilege privilege, String path, boolean local) {
    require(privilege, UserPaths.resolve(path, local, context.files()));
  }

  /** Checks all that a path with wildcards could match. */
  void requireMatches(Privilege privilege, String pattern, boolean local) {
    Location location = UserPaths.resolve(pattern, local, context.files());
    require(
        privilege,
        context
            .files()
            .resolve(
                location.fileSystem()
                    + FIRST_WILDCARD_ON.matcher(location.path()).replaceFirst("/")));
  }

  /** Checks a new database's or table's default directory, whose files would become the user's. */
  void requireVacant(Location directory, boolean mayTakeFiles) {
    // Not even an admin means to share a directory that they did not name.
    for (LocationUse use : catalog.locationUses(directory.text())) {
      if (owner(use).filter(owner -> !rights.is(owner)).isPresent()
          && AccessSettings.checksPrivileges(context.services().settings())) {
        throw rights.denied("the default directory " + directory + " is in use by another owner");
      }
    }
    if (!mayTakeFiles
        && !rights.ownsEverything()
        && !DataFiles.children(context.files(), directory).isEmpty()) {
      require(Privilege.INSERT, directory);
    }
  }

  private void require(Privilege privilege, Location location) {
    if (rights.isUnrestricted()) {
      return;
    }
    if (touchesSkepsFiles(location)) {
      throw rights.denied(location + " holds Skep's own files, or is among them");
    }
    List<LocationUse> enclosing = enclosing(location);
    boolean ownPlace = enclosing.stream().anyMatch(this::isOwn);
    if (!ownPlace && !rights.has(privilege, location, false)) {
      throw rights.denied(
          "%s needs the %s privilege on a URI at or above it"
              .formatted(location, privilege == Privilege.SELECT ? "SELECT" : "ALL"));
    }
    if (!enclosing.stream().allMatch(this::isOwn)
        || !catalog.locationUses(location.text()).stream().allMatch(this::isOwn)) {
      throw rights.denied(
          location + " overlaps the directory of a table or database that has another owner");
    }
  }

  /** The tables and databases whose directories hold a location, but for those that all share. */
  private List<LocationUse> enclosing(Location location) {
    List<String> above =
        Stream.iterate(
                Optional.of(location),
                Optional::isPresent,
                directory -> directory.flatMap(Location::parent))
            .flatMap(Optional::stream)
            .map(Location::text)
            .toList();
    List<LocationUse> uses = catalog.locationsAt(above);
    // A table's directory is its owner's, whoever owns the database around it.
    boolean inTable = uses.stream().anyMatch(use -> use.table().isPresent());
    return uses.stream()
        .filter(
            use ->
                use.table().isPresent()
                    || !(inTable || owner(use).equals(Optional.of(Grantee.PUBLIC))))
        .toList();
  }

  private boolean touchesSkepsFiles(Location location) {
    Location warehouse = context.warehouse().root();
    if (warehouse.contains(location) && !warehouse.equals(location)) {
      return Arrays.stream(warehouse.relativize(location).split("/")).anyMatch(DataFiles::isHidden);
    }
    Location state = Location.of(context.services().settings().get(CoreSettings.STATE_DIRECTORY));
    return location.path().contains("/.skep-")
        || Stream.of(warehouse, state, real(warehouse), real(state))
            .anyMatch(own -> own.contains(location) || location.contains(own));
  }

  private static Location real(Location location) {
    Optional<Path> path = location.localPath().filter(Files::exists);
    return path.isEmpty()
        ? location
        : Location.of(FileErrors.call("reach", location, () -> path.get().toRealPath()));
  }

  private boolean isOwn(LocationUse use) {
    return use.table()
        .flatMap(catalog::findTable)
        .map(rights::owns)
        .orElseGet(() -> rights.ownsDatabase(use.database()));
  }

  private Optional<Grantee> owner(LocationUse use) {
    return use.table().isPresent()
        ? use.table().flatMap(catalog::findTable).map(Table::ownedBy)
        : catalog.findDatabase(use.database()).map(Database::ownedBy);
  }
}
