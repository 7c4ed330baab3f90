package io.skep.hiveql.function.aggregate;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A streaming histogram after Ben-Haim and Tom-Tov: each distinct value has a bin, until there are
 * too many, and then the closest bins merge. Large ones take their values in sorted batches.
 */
final class Histogram {
  /** Up to this many bins, merging after each value, as Hive does, is cheap enough. */
  private static final int FEW_BINS = 100;

  private static final double[] NONE = {};

  private final int maxBins;
  private double[] centers = NONE;
  private double[] heights = NONE;
  private int bins;
  private double[] pending = NONE;
  private int pendingCount;

  Histogram(int maxBins) {
    this.maxBins = maxBins;
  }

  void add(double value) {
    if (pendingCount == pending.length) {
      pending = Arrays.copyOf(pending, Math.max(4, 2 * pendingCount));
    }
    pending[pendingCount++] = value;
    if (maxBins <= FEW_BINS || pendingCount == maxBins) {
      flush();
    }
  }

  void merge(Histogram other) {
    addBins(other.centers, other.heights, other.bins);
    for (int i = 0; i < other.pendingCount; i++) {
      add(other.pending[i]);
    }
  }

  /** Each bin's center and height, in ascending order. */
  List<List<Double>> bins() {
    flush();
    return IntStream.range(0, bins).mapToObj(i -> List.of(centers[i], heights[i])).toList();
  }

  boolean isEmpty() {
    return bins + pendingCount == 0;
  }

  double quantile(double fraction) {
    flush();
    double total = Arrays.stream(heights, 0, bins).sum();
    double before = 0;
    int bin = 0;
    while (bin < bins - 1 && (before + heights[bin]) / total < fraction) {
      before += heights[bin++];
    }
    return bin == 0
        ? centers[0]
        : centers[bin - 1]
            + (fraction * total - before) * (centers[bin] - centers[bin - 1]) / heights[bin];
  }

  private void flush() {
    if (pendingCount > 0) {
      Arrays.sort(pending, 0, pendingCount);
      double[] ones = new double[pendingCount];
      Arrays.fill(ones, 1);
      addBins(pending, ones, pendingCount);
      pendingCount = 0;
    }
  }

  private void addBins(double[] addedCenters, double[] addedHeights, int added) {
    double[] allCenters = new double[bins + added];
    double[] allHeights = new double[bins + added];
    int count = 0;
    int mine = 0;
    int theirs = 0;
    while (mine < bins || theirs < added) {
      boolean own =
          theirs == added
              || (mine < bins && Double.compare(centers[mine], addedCenters[theirs]) <= 0);
      double center = own ? centers[mine] : addedCenters[theirs];
      if (count == 0 || allCenters[count - 1] != center) {
        allCenters[count++] = center;
      }
      allHeights[count - 1] += own ? heights[mine++] : addedHeights[theirs++];
    }
    centers = allCenters;
    heights = allHeights;
    bins = count;
    while (bins > maxBins) {
      mergeClosest(bins - maxBins);
    }
  }

  /** Merges at least one and at most this many pairs of neighbours, among the closest. */
  private void mergeClosest(int pairs) {
    double[] gaps = new double[bins - 1];
    Arrays.setAll(gaps, i -> centers[i + 1] - centers[i]);
    Arrays.sort(gaps);
    double widest = gaps[pairs - 1];
    int kept = 0;
    int next = 0;
    while (next < bins) {
      double center = centers[next];
      double height = heights[next++];
      boolean mayMerge = next - 1 - kept < pairs && next < bins;
      if (mayMerge && Double.compare(centers[next] - center, widest) <= 0) {
        double both = height + heights[next];
        center = center * (height / both) + centers[next] / both * heights[next];
        height = both;
        next++;
      }
      centers[kept] = center;
      heights[kept++] = height;
    }
    bins = kept;
  }
}
