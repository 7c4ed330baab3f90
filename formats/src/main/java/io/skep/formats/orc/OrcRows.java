package io.skep.formats.orc;

import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.formats.spi.OpenSplit;
import io.skep.formats.spi.StoredRows;
import java.io.IOException;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.orc.OrcProto;
import org.jspecify.annotations.Nullable;

/** Reads the stripes that start in a split, less the row groups that the bounds rule out. */
final class OrcRows implements StoredRows {
  private final OpenSplit split;
  private final ChunkCodec codec = new ChunkCodec();
  private final OrcColumns columns;
  private final List<OrcBound> bounds;
  private final Stripe stripe;
  private final Iterator<OrcProto.StripeInformation> stripes;
  private final long stride;
  private final BitSet skippedGroups = new BitSet();

  private OrcProto.StripeInformation current = OrcProto.StripeInformation.getDefaultInstance();
  private long rowsBeforeStripe;
  private long nextRow;
  private long firstRow;

  OrcRows(OpenSplit split, boolean events) throws IOException {
    this.split = split;
    OrcTail tail = OrcTail.read(split.input(), codec);
    OrcProto.Footer footer = tail.footer();
    columns = new OrcColumns(tail, split.spec(), events);
    bounds = columns.bounds();
    stripe = new Stripe(split.input(), codec);
    stride = footer.getRowIndexStride();
    boolean wanted =
        bounds.stream()
            .allMatch(
                bound ->
                    bound.id() >= footer.getStatisticsCount()
                        || bound.mayMatch(footer.getStatistics(bound.id())));
    stripes = wanted ? footer.getStripesList().iterator() : Collections.emptyIterator();
  }

  @Override
  public List<@Nullable Vector> columns() {
    return columns.vectors();
  }

  @Override
  public int read() throws IOException {
    while (!findRows()) {
      if (!nextStripe()) {
        return 0;
      }
    }
    int skipped = skippedGroups.isEmpty() ? -1 : skippedGroups.nextSetBit((int) (nextRow / stride));
    long end = skipped < 0 ? current.getNumberOfRows() : skipped * stride;
    int rows = (int) Math.min(end - nextRow, Batch.CAPACITY);
    columns.read(rows);
    firstRow = rowsBeforeStripe + nextRow;
    nextRow += rows;
    return rows;
  }

  /** Moves past any row groups that are skipped; false if the stripe has no more rows. */
  private boolean findRows() throws IOException {
    if (nextRow < current.getNumberOfRows()
        && stride > 0
        && skippedGroups.get((int) (nextRow / stride))) {
      int group = skippedGroups.nextClearBit((int) (nextRow / stride));
      nextRow = group * stride;
      if (nextRow < current.getNumberOfRows()) {
        columns.seek(stripe, group);
      }
    }
    return nextRow < current.getNumberOfRows();
  }

  private boolean nextStripe() throws IOException {
    while (stripes.hasNext()) {
      rowsBeforeStripe += current.getNumberOfRows();
      current = stripes.next();
      nextRow = current.getNumberOfRows();
      if (current.getOffset() >= split.start() && current.getOffset() < split.end()) {
        stripe.open(current);
        columns.open(stripe);
        findSkippedGroups();
        nextRow = 0;
        return true;
      }
    }
    return false;
  }

  private void findSkippedGroups() throws IOException {
    skippedGroups.clear();
    for (OrcBound bound : stride > 0 ? bounds : List.<OrcBound>of()) {
      List<OrcProto.RowIndexEntry> groups = stripe.index(bound.id());
      List<OrcProto.BloomFilter> filters =
          bound.canUseBloomFilters() ? stripe.bloomFilters(bound.id()) : List.of();
      for (int group = 0;
          group < groups.size() && group * stride < current.getNumberOfRows();
          group++) {
        if (!bound.mayMatch(groups.get(group).getStatistics())
            || (group < filters.size() && !bound.mayMatch(filters.get(group)))) {
          skippedGroups.set(group);
        }
      }
    }
  }

  @Override
  public long blockOffset(int row) {
    return current.getOffset();
  }

  @Override
  public long firstRowNumber() {
    return firstRow;
  }

  @Override
  public boolean matchesFieldsByName() {
    return true;
  }

  @Override
  public void close() {
    codec.close();
  }
}
