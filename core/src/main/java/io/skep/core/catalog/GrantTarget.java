package io.skep.core.catalog;

import java.util.Locale;

/** What a privilege is on. */
public sealed interface GrantTarget {
  /** A table or a view. Its grants follow it when it is renamed, and go when it is dropped. */
  record TableTarget(TableName table) implements GrantTarget {}

  /** A database, and every table in it. */
  record DatabaseTarget(String database) implements GrantTarget {
    public DatabaseTarget {
      database = database.toLowerCase(Locale.ROOT);
    }
  }

  /** A directory, and all that lies below it. */
  record LocationTarget(String location) implements GrantTarget {}

  /** Every database and table, and the server itself. */
  record ServerTarget() implements GrantTarget {}
}
