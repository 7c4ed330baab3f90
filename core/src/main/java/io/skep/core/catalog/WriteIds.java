package io.skep.core.catalog;

import java.io.Serializable;
import java.util.Set;

/**
 * Which writes to one transactional table a snapshot sees: Hive's ValidWriteIdList. Ids count from
 * 1 in each table; 0 stands for the files that a table had before it became transactional.
 *
 * @param highWatermark no higher id is seen
 * @param open ids that are not seen and may yet commit, or did so after the snapshot was taken
 * @param aborted ids that no snapshot sees
 */
public record WriteIds(long highWatermark, Set<Long> open, Set<Long> aborted)
    implements Serializable {
  public WriteIds {
    open = Set.copyOf(open);
    aborted = Set.copyOf(aborted);
  }

  public boolean sees(long writeId) {
    return writeId <= highWatermark && !open.contains(writeId) && !aborted.contains(writeId);
  }

  /** The highest id up to which every write is either seen or aborted. */
  public long settled() {
    return open.stream().mapToLong(id -> id - 1).reduce(highWatermark, Math::min);
  }
}
