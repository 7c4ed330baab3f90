package io.skep.core.error;

/** Every kind of failure, with the number and SQLSTATE that Hive's clients expect for it. */
public enum ErrorCode {
  // Parsing
  SYNTAX_ERROR(40000, "42000", Category.PARSE),

  // Names
  TABLE_NOT_FOUND(10001, "42S02", Category.SEMANTIC),
  COLUMN_NOT_FOUND(10004, "42000", Category.SEMANTIC),
  INVALID_COLUMN_REFERENCE(10002, "42000", Category.SEMANTIC),
  INVALID_TABLE_ALIAS(10009, "42000", Category.SEMANTIC),
  PARTITION_NOT_FOUND(10006, "42000", Category.SEMANTIC),
  AMBIGUOUS_COLUMN(10007, "42000", Category.SEMANTIC),
  FUNCTION_NOT_FOUND(10011, "42000", Category.SEMANTIC),
  DUPLICATE_COLUMN(10036, "42000", Category.SEMANTIC),
  DATABASE_NOT_FOUND(10072, "42000", Category.SEMANTIC),

  // Queries
  INVALID_ARGUMENT(10014, "42000", Category.SEMANTIC),
  INVALID_ARGUMENT_COUNT(10015, "42000", Category.SEMANTIC),
  INVALID_ARGUMENT_TYPE(10016, "42000", Category.SEMANTIC),
  NOT_IN_GROUP_BY(10025, "42000", Category.SEMANTIC),
  PARTITION_FILTER_NEEDED(10056, "42000", Category.SEMANTIC),
  INVALID_SAMPLE(10061, "42000", Category.SEMANTIC),
  MISPLACED_TABLE_FUNCTION(10081, "42000", Category.SEMANTIC),
  ALIAS_COUNT_MISMATCH(10083, "42000", Category.SEMANTIC),
  MISPLACED_AGGREGATE(10128, "42000", Category.SEMANTIC),
  INVALID_STATEMENT(40000, "42000", Category.SEMANTIC),
  NOT_SUPPORTED(40000, "0A000", Category.SEMANTIC),
  LIMIT_EXCEEDED(40000, "54000", Category.SEMANTIC),

  // Writes
  VIEW_AS_TARGET(10090, "42000", Category.SEMANTIC),
  DYNAMIC_PARTITION_REFUSED(10096, "42000", Category.SEMANTIC),
  INSERT_COLUMN_MISMATCH(10044, "42000", Category.SEMANTIC),
  INVALID_PATH(10027, "42000", Category.SEMANTIC),
  PARTITION_CLAUSE_NEEDED(10062, "42000", Category.SEMANTIC),
  NOT_MANAGED(10146, "42000", Category.SEMANTIC),
  UPDATE_OF_PARTITION_COLUMN(10292, "42000", Category.SEMANTIC),
  NOT_TRANSACTIONAL(10297, "42000", Category.SEMANTIC),
  UPDATE_OF_BUCKET_COLUMN(10302, "42000", Category.SEMANTIC),
  TARGET_COLUMN_NOT_FOUND(10408, "42000", Category.SEMANTIC),

  // Catalog
  ALREADY_EXISTS(40000, "42S01", Category.EXECUTION),
  INVALID_OPERATION(40000, "08S01", Category.EXECUTION),
  CONCURRENT_CHANGE(40000, "40001", Category.EXECUTION),
  WRITE_CONFLICT(40000, "40001", Category.EXECUTION),
  METASTORE_UNAVAILABLE(40000, "08S01", Category.EXECUTION),

  // Data
  NUMERIC_OVERFLOW(2, "22003", Category.EXECUTION),
  INVALID_VALUE(2, "22000", Category.EXECUTION),
  BAD_FILE(2, "22000", Category.EXECUTION),
  IO_ERROR(2, "58030", Category.EXECUTION),
  USER_CODE_FAILED(2, "38000", Category.EXECUTION),
  FILE_COMMAND_FAILED(1, "58030", Category.EXECUTION),

  // Sessions and the server
  INVALID_SETTING(1, "42000", Category.EXECUTION),
  ACCESS_DENIED(40000, "42000", Category.SESSION),
  INVALID_CALL(0, "HY000", Category.SESSION),
  INVALID_HANDLE(0, "HY010", Category.SESSION),
  SERVER_STOPPING(0, "08S01", Category.SESSION),
  CANCELED(1, "HY008", Category.EXECUTION),
  TIMED_OUT(1, "HYT00", Category.EXECUTION),
  OUT_OF_RESOURCES(2, "53000", Category.EXECUTION),
  INTERNAL(2, "08S01", Category.EXECUTION);

  /** Decides how a message is worded on the wire, since clients match on Hive's prefixes. */
  public enum Category {
    PARSE,
    SEMANTIC,
    EXECUTION,
    /** The call is at fault, and not a statement. */
    SESSION
  }

  private final int number;
  private final String sqlState;
  private final Category category;

  ErrorCode(int number, String sqlState, Category category) {
    this.number = number;
    this.sqlState = sqlState;
    this.category = category;
  }

  public int number() {
    return number;
  }

  public String sqlState() {
    return sqlState;
  }

  public Category category() {
    return category;
  }
}
