package io.skep.metastore.sql;

/** What a transaction needs of the database. */
public enum WriteMode {
  /** No other writer runs beside it, and it is on disk when it returns. */
  DURABLE,
  /** No other writer runs beside it, but a power cut may lose it: its process is lost too. */
  PASSING,
  /** As {@link #PASSING}, but others of this mode may run beside it. */
  SHARED;

  boolean durable() {
    return this == DURABLE;
  }

  boolean alone() {
    return this != SHARED;
  }
}
