package io.skep.metastore.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The store's tables and their migrations. MySQL cannot undo DDL, so each migration is written to
 * be run again from its start after a crash, and its number is recorded only at its end.
 */
public final class Schema {
  static final String IMPORT_ADVICE =
      "To bring an Apache Hive catalog over, start its metastore, give Skep an empty database and"
          + " run: skep metastore import thrift://HOST:9083";

  private static final List<String> MIGRATIONS =
      List.of("1-catalog.sql", "2-transactions.sql", "3-grants.sql");

  /** The version that this program reads and writes. */
  public static final int LATEST = MIGRATIONS.size();

  private static final String VERSION_TABLE = "skep_schema";
  private static final Set<String> HIVE_TABLES = Set.of("dbs", "tbls", "sds");
  private static final Pattern CREATED_TABLE = Pattern.compile("CREATE TABLE IF NOT EXISTS (\\w+)");
  private static final Set<Integer> MYSQL_ALREADY_DONE = Set.of(1060, 1061);
  private static final Set<Integer> SQLITE_BUSY = Set.of(5);
  private static final String MYSQL_LOCK = "CONCAT('skep.', LEFT(DATABASE(), 59))";

  private final SqlDatabase database;

  public Schema(SqlDatabase database) {
    this.database = database;
  }

  /** The stored version, which is 0 in an empty database. Refuses Apache Hive's schema. */
  public int version() {
    Set<String> tables = tables();
    if (tables.containsAll(HIVE_TABLES)) {
      throw refusal(
          "holds Apache Hive's own schema, which Skep leaves untouched. " + IMPORT_ADVICE);
    }
    return tables.contains(VERSION_TABLE)
        ? database
            .numbers("SELECT COALESCE(MAX(version), 0) FROM skep_schema")
            .getFirst()
            .intValue()
        : 0;
  }

  /** Brings the schema up to date, under a lock that other processes wait for. */
  public void migrate() {
    if (usableVersion() == LATEST) {
      return;
    }
    switch (database.dialect()) {
      case SQLITE -> {
        // Changing the mode does not wait for others, as everything else in SQLite does.
        while (!database.strings("PRAGMA journal_mode").contains("wal")) {
          database.execute("PRAGMA journal_mode = WAL", SQLITE_BUSY);
        }
        database.write(() -> runMigrations(Set.of()));
      }
      case MYSQL ->
          database.onOneConnection(
              () -> {
                if (!database.numbers("SELECT GET_LOCK(" + MYSQL_LOCK + ", 500)").contains(1L)) {
                  throw refusal("is being migrated by another process, which has not finished");
                }
                try {
                  return runMigrations(MYSQL_ALREADY_DONE);
                } finally {
                  database.execute("DO RELEASE_LOCK(" + MYSQL_LOCK + ")", Set.of());
                }
              });
    }
  }

  /** What is wrong with the stored schema; nothing if it is as this program expects. */
  public List<String> problems() {
    int version = usableVersion();
    if (version < LATEST) {
      return List.of("The schema is at version " + version + ", not " + LATEST);
    }
    Set<String> tables = tables();
    return MIGRATIONS.stream()
        .flatMap(migration -> CREATED_TABLE.matcher(script(migration)).results())
        .map(match -> match.group(1))
        .filter(table -> !tables.contains(table))
        .map(table -> "The table " + table + " is missing")
        .toList();
  }

  private int usableVersion() {
    int version = version();
    if (version > LATEST) {
      throw refusal(
          "has schema version %d, but this Skep knows only versions up to %d. Upgrade Skep"
              .formatted(version, LATEST));
    }
    return version;
  }

  private int runMigrations(Set<Integer> harmlessCodes) {
    database.update(
        "CREATE TABLE IF NOT EXISTS skep_schema (version INTEGER NOT NULL PRIMARY KEY) {options}");
    for (int version = usableVersion(); version < LATEST; version++) {
      for (String statement : script(MIGRATIONS.get(version)).strip().split(";\\s*")) {
        database.execute(statement, harmlessCodes);
      }
      database.update("INSERT INTO skep_schema VALUES (?)", version + 1);
    }
    return LATEST;
  }

  private Set<String> tables() {
    return database.strings("{tables}").stream()
        .map(name -> name.toLowerCase(Locale.ROOT))
        .collect(Collectors.toSet());
  }

  private static String script(String name) {
    try (InputStream in = requireNonNull(Schema.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8).replaceAll("(?m)^\\s*--.*$", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private SkepException refusal(String problem) {
    return new SkepException(
        ErrorCode.METASTORE_UNAVAILABLE,
        "The database at " + database.description() + " " + problem);
  }
}
