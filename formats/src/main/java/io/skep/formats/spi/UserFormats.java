package io.skep.formats.spi;

import io.skep.formats.serde.SerDe;

/** Makes formats of classes that were written for Hive. The module hive-udf implements it. */
public interface UserFormats {
  /** The SerDe whose class a table's storage names, from the statement's jars. */
  SerDe serde();

  /**
   * The files that the storage's input format reads.
   *
   * @param serde reads their records: a built-in one, or {@link #serde}
   */
  FileFormat inputFormat(SerDe serde);
}
