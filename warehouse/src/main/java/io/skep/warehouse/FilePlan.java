package io.skep.warehouse;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.warehouse.Manifest.MakeDirectory;
import io.skep.warehouse.Manifest.Move;
import io.skep.warehouse.Manifest.Prune;
import io.skep.warehouse.Manifest.Step;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.DataFiles;
import io.skep.warehouse.layout.FileNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The file moves of one {@link Change}. Planning only looks: nothing moves until the commit. */
public final class FilePlan {
  private final FileService files;
  private final Trash.Bins bins;
  private final Occupants occupants;
  private final List<Step> steps = new ArrayList<>();
  private final List<Location> garbage = new ArrayList<>();
  private final Set<Location> vacated = new HashSet<>();
  private final Set<Location> knownDirectories = new HashSet<>();
  private final Set<Location> newDirectories = new HashSet<>();
  private final Map<Location, FileNames.Unique> namesByDirectory = new HashMap<>();

  FilePlan(FileService files, Trash.Bins bins, Occupants occupants) {
    this.files = files;
    this.bins = bins;
    this.occupants = occupants;
  }

  /** Makes a directory and those above it, where they are missing. */
  public void createDirectory(Location directory) {
    if (knownDirectories.add(directory) && stat(directory).isEmpty()) {
      directory.parent().ifPresent(this::createDirectory);
      steps.add(new MakeDirectory(directory));
      newDirectories.add(directory);
    }
  }

  /** Moves a file into a directory on its volume, as {@code name_copy_N} if the name is taken. */
  public void add(Location file, Location directory, String name) {
    createDirectory(directory);
    String free =
        namesByDirectory
            .computeIfAbsent(directory, _ -> new FileNames.Unique(names(directory)))
            .take(name);
    discardChecksum(directory.child(free));
    if (file.parent().filter(Staging::isStagingDirectory).isEmpty()) {
      discardChecksum(file);
    }
    steps.add(new Move(file, directory.child(free)));
    vacated.add(file);
  }

  /** Moves a file or directory, if it exists, to a place on its volume that holds no file. */
  public void move(Location source, Location target) {
    Optional<FileEntry> entry = stat(source);
    if (entry.isEmpty()) {
      return;
    }
    if (!sameVolume(source, target)) {
      throw refusal("Cannot move " + source + " to " + target + ", on another file system");
    }
    if (stat(target).isPresent()) {
      if (FileErrors.call("list", target, () -> Manifest.holdsFiles(files, target))) {
        throw refusal("Cannot move " + source + " to " + target + ", which already exists");
      }
      remove(target, true);
    }
    relocate(entry.get(), target);
  }

  /**
   * Moves a directory's visible contents to the trash. Hidden ones stay, since other writers stage
   * their files there.
   */
  public void clear(Location directory, boolean purge) {
    if (stat(directory).isEmpty()) {
      return;
    }
    List<FileEntry> entries = DataFiles.children(files, directory);
    if (entries.stream().anyMatch(FileEntry::directory)) {
      Optional<String> occupant = occupants.below(directory);
      if (occupant.isPresent()) {
        throw refusal(
            "Cannot replace the contents of " + directory + ": it holds " + occupant.get());
      }
    }
    for (FileEntry entry : entries) {
      if (entry.location().equals(directory)) {
        throw refusal("Cannot replace the contents of " + directory + ": it is not a directory");
      }

      if (!isVacated(entry.location())) {
        discard(entry, purge);
      }
    }
  }

  /** Moves a file or directory to the trash, if it exists. */
  public void remove(Location location, boolean purge) {
    stat(location).ifPresent(entry -> discard(entry, purge));
  }

  /** Deletes something once the change is committed. After a crash it may remain. */
  public void deleteAfterCommit(Location location) {
    garbage.add(location);
  }

  public boolean sameVolume(Location first, Location second) {
    return first.fileSystem().equals(second.fileSystem())
        && FileErrors.call("reach", first, () -> files.volume(first).equals(files.volume(second)));
  }

  /** Whether a directory exists, and the moves planned so far leave nothing in it. */
  boolean isEmptied(Location directory) {
    // On another volume than the warehouse's, the trash is about to be made in this very directory.
    return !knownDirectories.contains(directory)
        && stat(directory).isPresent()
        && names(directory).isEmpty();
  }

  Manifest manifest() {
    return new Manifest(List.copyOf(steps));
  }

  List<Location> garbage() {
    return Stream.concat(garbage.stream(), bins.purged().stream()).toList();
  }

  private void discard(FileEntry entry, boolean purge) {
    relocate(entry, bins.placeFor(entry.location(), purge));
    if (!entry.directory()) {
      discardChecksum(entry.location());
    }
  }

  /**
   * On the local disk, Hive and Spark keep a checksum beside each file that they write, and would
   * refuse another file that came to have its name.
   */
  private void discardChecksum(Location file) {
    if (file.isLocal()) {
      file.parent()
          .flatMap(directory -> stat(directory.child("." + file.name() + ".crc")))
          .ifPresent(checksum -> relocate(checksum, bins.placeFor(checksum.location(), true)));
    }
  }

  private void relocate(FileEntry entry, Location target) {
    Location source = entry.location();
    target.parent().ifPresent(this::createDirectory);
    // The target is there already if something below the source has gone ahead of it.
    if (!entry.directory()
        || (!newDirectories.contains(target)
            && FileErrors.call("reach", source, () -> files.movesAtomically(source)))) {
      steps.add(new Move(source, target));
    } else {
      createDirectory(target);
      for (FileEntry child : list(source)) {
        relocate(child, target.child(child.location().name()));
      }
      steps.add(new Prune(source));
    }
    vacated.add(source);
    knownDirectories.remove(source);
    source.parent().map(namesByDirectory::get).ifPresent(names -> names.release(source.name()));
  }

  private Set<String> names(Location directory) {
    Set<String> names = new HashSet<>();
    if (!newDirectories.contains(directory)) {
      list(directory).forEach(entry -> names.add(entry.location().name()));
    }
    return names;
  }

  /** What was in a directory when planning began, and is still there. */
  private List<FileEntry> list(Location directory) {
    return FileErrors.call("list", directory, () -> files.list(directory)).stream()
        .filter(entry -> !vacated.contains(entry.location()))
        .toList();
  }

  /** What was at a location when planning began, if it is still there. */
  private Optional<FileEntry> stat(Location location) {
    if (isVacated(location) || location.parent().filter(newDirectories::contains).isPresent()) {
      return Optional.empty();
    }
    return FileErrors.call("reach", location, () -> files.stat(location));
  }

  private boolean isVacated(Location location) {
    return vacated.contains(location) || location.parent().filter(this::isVacated).isPresent();
  }

  private static SkepException refusal(String message) {
    return new SkepException(ErrorCode.INVALID_OPERATION, message);
  }
}
