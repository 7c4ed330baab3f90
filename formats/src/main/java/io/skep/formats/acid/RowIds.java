package io.skep.formats.acid;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A set of row ids. The rows of a file are numbered without gaps, so the set is kept as pages of
 * bits: it is small when many rows are in it, and comes out in the order that Hive's readers need.
 */
public final class RowIds {
  private static final int PAGE_BITS = 14;
  private static final long ROW_IN_PAGE = (1 << PAGE_BITS) - 1;

  /** Takes one row id. */
  @FunctionalInterface
  interface Visitor {
    void visit(long writeId, int bucketField, long row);
  }

  private record Page(long writeId, int bucketField, long number) {
    static final Comparator<Page> ORDER =
        Comparator.comparingLong(Page::writeId)
            .thenComparingInt(Page::bucketField)
            .thenComparingLong(Page::number);
  }

  /** Looks up many rows of the same file quickly. It belongs to one thread. */
  final class Cursor {
    private Page page = new Page(-1, 0, 0);
    private @Nullable BitSet bits;

    boolean contains(long writeId, int bucketField, long row) {
      if (page.writeId != writeId
          || page.bucketField != bucketField
          || page.number != row >> PAGE_BITS) {
        page = new Page(writeId, bucketField, row >> PAGE_BITS);
        bits = pages.get(page);
      }
      return bits != null && bits.get((int) (row & ROW_IN_PAGE));
    }
  }

  private final Map<Page, BitSet> pages = new HashMap<>();

  /** Adds a row id, and tells whether it was new. */
  public boolean add(long writeId, int bucketField, long row) {
    BitSet bits =
        pages.computeIfAbsent(new Page(writeId, bucketField, row >> PAGE_BITS), _ -> new BitSet());
    int bit = (int) (row & ROW_IN_PAGE);
    boolean added = !bits.get(bit);
    bits.set(bit);
    return added;
  }

  public void addAll(RowIds other) {
    other.pages.forEach((page, bits) -> pages.computeIfAbsent(page, _ -> new BitSet()).or(bits));
  }

  /** Whether some row in the set was written by an id in this range. */
  boolean hasWriteIdIn(long first, long last) {
    return pages.keySet().stream().anyMatch(page -> first <= page.writeId && page.writeId <= last);
  }

  /** The buckets that the rows are in. */
  public List<Integer> buckets() {
    return pages.keySet().stream()
        .map(page -> BucketField.bucket(page.bucketField))
        .distinct()
        .toList();
  }

  /** About how much memory the set takes. */
  int weight() {
    return pages.values().stream().mapToInt(bits -> 128 + bits.size() / Byte.SIZE).sum();
  }

  /** A cursor on a set that no longer changes. */
  Cursor cursor() {
    return new Cursor();
  }

  /** Visits the ids of one bucket in ascending order. */
  void forEach(int bucket, Visitor visitor) {
    for (Page page :
        pages.keySet().stream()
            .filter(each -> BucketField.bucket(each.bucketField) == bucket)
            .sorted(Page.ORDER)
            .toList()) {
      requireNonNull(pages.get(page)).stream()
          .forEach(
              bit -> visitor.visit(page.writeId, page.bucketField, page.number << PAGE_BITS | bit));
    }
  }
}
