package io.skep.metastore.sql;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.metastore.MetastoreSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** Connects to the database that the settings name. */
final class ConnectionPools {
  private static final String SQLITE_PREFIX = "jdbc:sqlite:";
  private static final String MYSQL_PREFIX = "jdbc:mysql:";

  private ConnectionPools() {}

  static SqlDialect dialect(Settings settings) {
    String url = settings.get(MetastoreSettings.CONNECTION_URL);
    if (url.isEmpty() || url.startsWith(SQLITE_PREFIX)) {
      return SqlDialect.SQLITE;
    }
    if (url.startsWith(MYSQL_PREFIX)) {
      return SqlDialect.MYSQL;
    }
    // The rest of the URL may hold a password.
    String kind = url.replaceFirst("(?s)^(jdbc:\\w+|\\w*).*", "$1");
    throw new SkepException(
        ErrorCode.INVALID_SETTING,
        "%s names a '%s' database, but Skep keeps its metastore in SQLite or MySQL. %s"
            .formatted(MetastoreSettings.CONNECTION_URL.key(), kind, Schema.IMPORT_ADVICE));
  }

  /** Where the database is, without credentials. */
  static String describe(Settings settings) {
    return switch (dialect(settings)) {
      case SQLITE -> sqliteFile(settings).toString();
      case MYSQL ->
          settings
              .get(MetastoreSettings.CONNECTION_URL)
              .replaceFirst("[?;(].*", "")
              .replaceFirst("//.*@", "//");
    };
  }

  static HikariDataSource open(Settings settings) {
    HikariConfig config = new HikariConfig();
    config.setPoolName("metastore");
    config.setMaximumPoolSize(settings.get(MetastoreSettings.POOL_SIZE));
    config.setMinimumIdle(1);
    config.setInitializationFailTimeout(-1);
    switch (dialect(settings)) {
      case SQLITE -> configureSqlite(config, settings);
      case MYSQL -> configureMysql(config, settings);
    }
    return new HikariDataSource(config);
  }

  private static Path sqliteFile(Settings settings) {
    String url = settings.get(MetastoreSettings.CONNECTION_URL);
    return url.isEmpty()
        ? settings.get(CoreSettings.STATE_DIRECTORY).resolve("metastore.db")
        : Path.of(url.substring(SQLITE_PREFIX.length())).toAbsolutePath();
  }

  private static void configureSqlite(HikariConfig config, Settings settings) {
    Path file = sqliteFile(settings);
    try {
      Files.createDirectories(file.resolveSibling("."));
    } catch (IOException e) {
      throw new SkepException(
          ErrorCode.METASTORE_UNAVAILABLE, "Cannot make the directory of " + file + ": " + e, e);
    }
    SQLiteConfig sqlite = new SQLiteConfig();
    sqlite.setBusyTimeout((int) Duration.ofMinutes(10).toMillis());
    sqlite.setGetGeneratedKeys(false);
    sqlite.setCacheSize(-16 * 1024);
    SQLiteDataSource source = new SQLiteDataSource(sqlite);
    source.setUrl(SQLITE_PREFIX + file.toUri());
    config.setDataSource(source);
    config.setMaxLifetime(0);
    config.setInitializationFailTimeout(1);
  }

  private static void configureMysql(HikariConfig config, Settings settings) {
    config.setDriverClassName("com.mysql.cj.jdbc.Driver");
    config.setJdbcUrl(settings.get(MetastoreSettings.CONNECTION_URL));
    settings.find(MetastoreSettings.CONNECTION_USER.key()).ifPresent(config::setUsername);
    settings.find(MetastoreSettings.CONNECTION_PASSWORD.key()).ifPresent(config::setPassword);
    config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
    config.setConnectionTimeout(2000);
    config.setValidationTimeout(1000);
    config.setKeepaliveTime(30_000);
    config.addDataSourceProperty("rewriteBatchedStatements", "true");
    config.addDataSourceProperty("useLocalSessionState", "true");
    config.addDataSourceProperty("connectTimeout", "5000");
    config.addDataSourceProperty("socketTimeout", "600000");
    // This overrides the URL's, as a latin1 left from Hive's days would garble text.
    config.addDataSourceProperty("characterEncoding", "UTF-8");
    // The short wait_timeout frees the writer's turn of a process that has hung.
    config.setConnectionInitSql(
        "SET time_zone = '+00:00', wait_timeout = 45, sql_mode = 'STRICT_ALL_TABLES'");
  }
}
