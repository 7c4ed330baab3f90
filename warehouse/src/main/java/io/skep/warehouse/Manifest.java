package io.skep.warehouse;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.catalog.WriteJournal.Lease;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.task.Parallel;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/**
 * The steps that publish one change, in order. They can be undone from wherever they stopped, and
 * so can an interrupted undoing: what has been done is told from the files alone.
 */
record Manifest(List<Step> steps) {
  private static final String HEADER = "skep-manifest 1";

  /** One action on a file system. Its target does not exist when its turn comes. */
  sealed interface Step {
    Location target();
  }

  record MakeDirectory(Location target) implements Step {}

  /** On an object store the source is a single file, and for a moment it is in both places. */
  record Move(Location source, Location target) implements Step {}

  /** Removes the empty directories that moving their files leaves behind on an object store. */
  record Prune(Location target) implements Step {}

  boolean isEmpty() {
    return steps.isEmpty();
  }

  /** On an object store each move is a slow copy, so as many are made at once as can be. */
  void apply(FileService files, Lease lease, int threads) {
    for (List<Step> wave : Waves.of(steps)) {
      Parallel.forEach(
          wave,
          wave.getFirst().target().isLocal() ? 1 : threads,
          step -> {
            lease.check();
            FileErrors.run("write", step.target(), () -> apply(files, step));
          });
    }
    Parallel.forEach(
        List.copyOf(changedDirectories()), threads, directory -> sync(files, directory));
  }

  void undo(FileService files, Lease lease) {
    Map<Location, Integer> vacatedAt = new HashMap<>();
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i) instanceof Move move) {
        vacatedAt.putIfAbsent(move.source(), i);
      }
    }
    for (int i = steps.size() - 1; i >= 0; i--) {
      Step step = steps.get(i);
      int vacating = vacatedAt.getOrDefault(step.target(), i);
      lease.check();
      try {
        // Until the target's old occupant has been moved away, what is there is not this step's.
        if (vacating >= i || exists(files, steps.get(vacating).target())) {
          undo(files, step);
        }
      } catch (IOException e) {
        throw FileErrors.cannot("undo an unfinished write of", step.target(), e);
      }
    }
    changedDirectories().forEach(directory -> sync(files, directory));
  }

  /** The staging directories that the steps take files from. */
  Set<Location> stagingDirectories() {
    Set<Location> directories = new HashSet<>();
    for (Step step : steps) {
      if (step instanceof Move move) {
        move.source().parent().filter(Staging::isStagingDirectory).ifPresent(directories::add);
      }
    }
    return directories;
  }

  String toText() {
    StringJoiner text = new StringJoiner("\n").add(HEADER);
    for (Step step : steps) {
      text.add(
          switch (step) {
            case MakeDirectory(Location target) -> "mkdir " + encode(target);
            case Prune(Location target) -> "prune " + encode(target);
            case Move(Location source, Location target) ->
                "move " + encode(source) + " " + encode(target);
          });
    }
    return text.toString();
  }

  static Manifest parse(String text) {
    List<String> lines = text.lines().toList();
    if (!lines.getFirst().equals(HEADER)) {
      throw new SkepException(
          ErrorCode.INVALID_OPERATION,
          "A newer Skep left a write unfinished (" + lines.getFirst() + "). Start it to recover");
    }
    return new Manifest(lines.stream().skip(1).map(Manifest::parseStep).toList());
  }

  private static Step parseStep(String line) {
    String[] words = line.split(" ");
    return switch (words[0]) {
      case "mkdir" -> new MakeDirectory(decode(words[1]));
      case "prune" -> new Prune(decode(words[1]));
      case "move" -> new Move(decode(words[1]), decode(words[2]));
      default -> throw new IllegalArgumentException("Unknown step: " + line);
    };
  }

  private static void apply(FileService files, Step step) throws IOException {
    switch (step) {
      case MakeDirectory(Location target) -> files.createDirectories(target);
      case Move(Location source, Location target) -> files.move(source, target);
      case Prune(Location target) -> {
        if (!holdsFiles(files, target)) {
          files.delete(target);
        }
      }
    }
  }

  private static void undo(FileService files, Step step) throws IOException {
    switch (step) {
      case MakeDirectory(Location target) -> {
        if (files.list(target).isEmpty()) {
          files.delete(target);
        }
      }
      case Prune(Location target) -> files.createDirectories(target);
      case Move(Location source, Location target) -> {
        if (!exists(files, target)) {
          return;
        }
        if (!exists(files, source)) {
          files.createDirectories(source.parent().orElseThrow());
          files.move(target, source);
        } else if (!files.movesAtomically(target)) {
          files.delete(target);
        }
      }
    }
  }

  /** Whether a location is a file, or has one at any depth. */
  static boolean holdsFiles(FileService files, Location location) throws IOException {
    for (FileEntry entry : files.list(location)) {
      if (!entry.directory() || holdsFiles(files, entry.location())) {
        return true;
      }
    }
    return false;
  }

  private static boolean exists(FileService files, Location location) throws IOException {
    return files.stat(location).isPresent();
  }

  private Set<Location> changedDirectories() {
    Set<Location> directories = new HashSet<>();
    steps.forEach(step -> step.target().parent().ifPresent(directories::add));
    return directories;
  }

  private static void sync(FileService files, Location directory) {
    try {
      files.sync(directory);
    } catch (NoSuchFileException _) {
      // Undoing has removed it, so it has no entries to keep.
    } catch (IOException e) {
      throw FileErrors.cannot("write", directory, e);
    }
  }

  private static String encode(Location location) {
    return URLEncoder.encode(location.text(), UTF_8).replace("%2F", "/");
  }

  private static Location decode(String word) {
    return new Location(URLDecoder.decode(word, UTF_8));
  }
}
