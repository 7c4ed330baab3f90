package io.skep.warehouse;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * Keeps replaced and dropped data for a while, as {@code .skep-trash/EXPIRY-ID/ORIGINAL/PATH}.
 *
 * <p>Data reaches the trash by renaming. So the warehouse's trash serves the warehouse's volume,
 * and data on another volume gets a trash beside it, which is remembered in the state directory.
 */
final class Trash {
  private static final String NAME = ".skep-trash";
  private static final DateTimeFormatter EXPIRY =
      DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss'Z'").withZone(ZoneOffset.UTC);

  private final FileService files;
  private final Location main;
  private final Path others;
  private final Duration retention;

  Trash(FileService files, Location warehouse, Path others, Duration retention) {
    this.files = files;
    this.main = warehouse.child(NAME);
    this.others = others;
    this.retention = retention;
  }

  /** The directories that take what one change discards. */
  final class Bins {
    private final String changeId;
    private final Instant now = Instant.now();
    private final Map<Location, Location> trashByDirectory = new HashMap<>();
    private final Set<Location> purged = new HashSet<>();

    private Bins(String changeId) {
      this.changeId = changeId;
    }

    Location placeFor(Location discarded, boolean purge) {
      Location directory = discarded.parent().orElseThrow();
      Location trash = trashByDirectory.computeIfAbsent(directory, Trash.this::trashFor);
      boolean kept = !purge && retention.isPositive();
      Location bin = trash.child(EXPIRY.format(kept ? now.plus(retention) : now) + "-" + changeId);
      if (!kept) {
        purged.add(bin);
      }
      return bin.child(trash.equals(main) ? discarded.path().substring(1) : discarded.name());
    }

    /** The bins to delete as soon as the change is committed. */
    Set<Location> purged() {
      return purged;
    }
  }

  Bins binsFor(String changeId) {
    return new Bins(changeId);
  }

  static boolean belongsTo(Location bin, String changeId) {
    return bin.name().endsWith(changeId);
  }

  List<Location> expiredBins() {
    String now = EXPIRY.format(Instant.now());
    List<Location> expired = new ArrayList<>();
    for (Location trash : FileErrors.call("list", Location.of(others), this::trashes)) {
      for (FileEntry bin : FileErrors.call("list", trash, () -> files.list(trash))) {
        if (bin.location().name().split("-", 2)[0].compareTo(now) <= 0) {
          expired.add(bin.location());
        }
      }
    }
    return expired;
  }

  private Location trashFor(Location directory) {
    try {
      if (directory.fileSystem().equals(main.fileSystem())
          && files.volume(directory).equals(files.volume(main))) {
        return main;
      }
      Location beside = directory.child(NAME);
      Files.createDirectories(others);
      String key = UUID.nameUUIDFromBytes(beside.text().getBytes(UTF_8)).toString();
      Files.writeString(others.resolve(key), beside.text());
      return beside;
    } catch (IOException e) {
      throw FileErrors.cannot("make a trash for", directory, e);
    }
  }

  private List<Location> trashes() throws IOException {
    List<Location> trashes = new ArrayList<>(List.of(main));
    for (FileEntry note : files.list(Location.of(others))) {
      Location trash = new Location(Files.readString(note.location().localPath().orElseThrow()));
      // A crash may have cut the note short, leaving the name of some directory above the trash.
      if (trash.name().equals(NAME)) {
        trashes.add(trash);
      }
    }
    return trashes;
  }
}
