package io.skep.metastore.store;

import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;

/** The store's errors, in the words that Hive's clients look for. */
final class Refusals {
  private static final int NAME_LIMIT = 255;

  private Refusals() {}

  static SkepException missingDatabase(String name) {
    return new SkepException(ErrorCode.DATABASE_NOT_FOUND, "Database does not exist: " + name);
  }

  static SkepException missingTable(TableName name) {
    return new SkepException(ErrorCode.TABLE_NOT_FOUND, "Table not found " + name);
  }

  static SkepException missingPartition(TableName table, String name) {
    return new SkepException(
        ErrorCode.PARTITION_NOT_FOUND, "Partition not found " + name + " in " + table);
  }

  static SkepException exists(String what) {
    return new SkepException(ErrorCode.ALREADY_EXISTS, what + " already exists");
  }

  static SkepException invalid(String message) {
    return new SkepException(ErrorCode.INVALID_OPERATION, message);
  }

  static void checkName(String kind, String name) {
    checkName(kind, name, NAME_LIMIT);
  }

  static void checkName(String kind, String name, int limit) {
    if (name.isEmpty()) {
      throw invalid("A " + kind + "'s name cannot be empty");
    }
    if (name.equals(".") || name.equals("..")) {
      throw invalid("'" + name + "' is not a valid object name");
    }
    if (name.codePointCount(0, name.length()) > limit) {
      throw invalid(
          "The %s name that starts '%s' is longer than %d characters"
              .formatted(kind, name.substring(0, 40), limit));
    }
  }
}
