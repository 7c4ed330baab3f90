package io.skep.formats.acid;

import java.io.Serializable;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A directory that holds the writes of a range of write ids, such as {@code
 * delta_0000003_0000003_0000}.
 *
 * @param first the lowest write id; a base holds everything up to its last
 * @param statement tells apart the directories of one write id; {@link #NO_STATEMENT} in a base and
 *     in what compaction wrote
 */
public record WriteDirectory(Kind kind, long first, long last, int statement)
    implements Serializable {
  public static final int NO_STATEMENT = -1;

  /** A directory comes before those that it has replaced. */
  static final Comparator<WriteDirectory> WIDEST_FIRST =
      Comparator.comparingLong(WriteDirectory::first)
          .thenComparing(Comparator.comparingLong(WriteDirectory::last).reversed())
          .thenComparingInt(WriteDirectory::statement);

  // Hive's compactor appends the id of its own transaction.
  private static final Pattern BASE = Pattern.compile("base_(\\d{1,18})(?:_v\\d+)?");
  private static final Pattern DELTA =
      Pattern.compile("(delete_)?delta_(\\d{1,18})_(\\d{1,18})(?:_(\\d{1,9}))?(?:_v\\d+)?");

  /** What a directory holds. */
  public enum Kind {
    BASE,
    DELTA,
    DELETE_DELTA
  }

  public static WriteDirectory base(long writeId) {
    return new WriteDirectory(Kind.BASE, 0, writeId, NO_STATEMENT);
  }

  static Optional<WriteDirectory> parse(String name) {
    Matcher base = BASE.matcher(name);
    if (base.matches()) {
      return Optional.of(base(Long.parseLong(base.group(1))));
    }
    Matcher delta = DELTA.matcher(name);
    if (!delta.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        new WriteDirectory(
            delta.group(1) == null ? Kind.DELTA : Kind.DELETE_DELTA,
            Long.parseLong(delta.group(2)),
            Long.parseLong(delta.group(3)),
            delta.group(4) == null ? NO_STATEMENT : Integer.parseInt(delta.group(4))));
  }

  public String name() {
    if (kind == Kind.BASE) {
      return String.format(Locale.ROOT, "base_%07d", last);
    }
    String range =
        String.format(
            Locale.ROOT, "%s_%07d_%07d", kind.name().toLowerCase(Locale.ROOT), first, last);
    return statement == NO_STATEMENT
        ? range
        : range + String.format(Locale.ROOT, "_%04d", statement);
  }
}
