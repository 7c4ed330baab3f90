package io.skep.core.type;

/** The types that take no parameters. */
public enum Primitive implements Type {
  /** The type of a bare NULL. */
  VOID("void"),
  /** A {@code Boolean}. */
  BOOLEAN("boolean"),
  /** A {@code Byte}. */
  TINYINT("tinyint"),
  /** A {@code Short}. */
  SMALLINT("smallint"),
  /** An {@code Integer}. */
  INT("int"),
  /** A {@code Long}. */
  BIGINT("bigint"),
  /** A {@code Float}. */
  FLOAT("float"),
  /** A {@code Double}. */
  DOUBLE("double"),
  /** A {@code String}. */
  STRING("string"),
  /** A {@code byte[]}. */
  BINARY("binary"),
  /** A {@code LocalDate}. */
  DATE("date"),
  /** A {@code LocalDateTime}, exact to the nanosecond. */
  TIMESTAMP("timestamp"),
  /** An {@code Instant}, shown in the session's time zone. */
  TIMESTAMP_LOCAL_TZ("timestamp with local time zone"),
  /** A normalized {@code Period} with no days. */
  INTERVAL_YEAR_MONTH("interval_year_month"),
  /** A {@code Duration}. */
  INTERVAL_DAY_TIME("interval_day_time");

  private final String hiveName;

  Primitive(String hiveName) {
    this.hiveName = hiveName;
  }

  @Override
  public String toString() {
    return hiveName;
  }
}
