package io.skep.metastore.hive;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hive's way of sending the transactions or write ids that a reader must not see. */
public record InvalidIds(List<Long> sorted, BitSet abortedPositions) {
  public static InvalidIds of(Set<Long> open, Set<Long> aborted) {
    List<Long> sorted = Stream.concat(open.stream(), aborted.stream()).sorted().toList();
    BitSet positions = new BitSet();
    for (int i = 0; i < sorted.size(); i++) {
      positions.set(i, aborted.contains(sorted.get(i)));
    }
    return new InvalidIds(sorted, positions);
  }

  public static InvalidIds read(@Nullable List<Long> ids, byte[] abortedBits) {
    return new InvalidIds(Fields.list(ids), BitSet.valueOf(abortedBits));
  }

  /** Reads {@code watermark:lowestOpen:open,…:aborted,…} as a test of whether an id is valid. */
  public static LongPredicate parseValid(String text) {
    try {
      String[] parts = text.split(":");
      long watermark = Long.parseLong(parts[0]);
      List<String[]> invalid =
          Arrays.stream(parts)
              .skip(2)
              .flatMap(ids -> Arrays.stream(ids.split(",")))
              .filter(id -> !id.isEmpty())
              .map(range -> range.split("-"))
              .toList();
      // Hive 4 writes a run of ids as first-last.
      NavigableMap<Long, Long> runs = new TreeMap<>();
      invalid.forEach(run -> runs.put(Long.valueOf(run[0]), Long.valueOf(run[run.length - 1])));
      return id ->
          id <= watermark
              && Optional.ofNullable(runs.floorEntry(id))
                  .filter(run -> id <= run.getValue())
                  .isEmpty();
    } catch (NumberFormatException | ArrayIndexOutOfBoundsException _) {
      throw Fields.invalid("This is not a list of valid transactions: " + text);
    }
  }

  public ByteBuffer abortedBits() {
    return ByteBuffer.wrap(abortedPositions.toByteArray());
  }

  public Set<Long> aborted() {
    return select(true);
  }

  public Set<Long> open() {
    return select(false);
  }

  /** The text that {@link #parseValid} reads. */
  public String toValidList(long watermark) {
    long lowestOpen = open().stream().min(Comparator.naturalOrder()).orElse(Long.MAX_VALUE);
    return "%d:%d:%s:%s".formatted(watermark, lowestOpen, join(open()), join(aborted()));
  }

  private Set<Long> select(boolean aborted) {
    return IntStream.range(0, sorted.size())
        .filter(i -> abortedPositions.get(i) == aborted)
        .mapToObj(sorted::get)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static String join(Set<Long> ids) {
    return ids.stream().map(String::valueOf).collect(Collectors.joining(","));
  }
}
