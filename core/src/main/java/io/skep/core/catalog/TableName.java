package io.skep.core.catalog;

import java.io.Serializable;
import java.util.Locale;

/** The full name of a table or view. Hive ignores letter case in names, so both are lower case. */
public record TableName(String database, String table) implements Serializable {
  public TableName {
    database = database.toLowerCase(Locale.ROOT);
    table = table.toLowerCase(Locale.ROOT);
  }

  @Override
  public String toString() {
    return database + "." + table;
  }
}
