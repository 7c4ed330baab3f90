package io.skep.formats.acid;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;

/** The middle part of a row id, which packs a version, the file's bucket and the statement. */
public final class BucketField {
  private static final int LARGEST = (1 << 12) - 1;
  private static final int VERSION_1 = 1 << 29;
  private static final int BUCKET_SHIFT = 16;

  private BucketField() {}

  public static int of(int bucket, int statement) {
    if (bucket > LARGEST || statement > LARGEST) {
      throw new SkepException(
          ErrorCode.LIMIT_EXCEEDED,
          "One write to a transactional table can have at most "
              + (LARGEST + 1)
              + " files in a partition, and as many branches");
    }
    return VERSION_1 | bucket << BUCKET_SHIFT | Math.max(statement, 0);
  }

  /** Before version 1 the field was the bucket itself. */
  public static int bucket(int field) {
    return field < VERSION_1 ? field : field >> BUCKET_SHIFT & LARGEST;
  }
}
