package io.skep.cli;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.metastore.MetastoreSettings;
import io.skep.metastore.sql.Schema;
import io.skep.metastore.sql.SqlDatabase;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code skep schematool}, for the scripts that run Hive's. Skep keeps its schema by itself. */
@CommandLine.Command(
    name = "schematool",
    description = "Create, upgrade or check the metastore's schema. Never required.")
public final class SchemaToolCommand implements Callable<Integer> {
  /** Exactly one of these must be given. */
  static final class Action {
    @CommandLine.Option(
        names = {"-initSchema", "-upgradeSchema", "-initOrUpgradeSchema"},
        description = "Bring the schema up to date. Safe to repeat.")
    boolean migrate;

    @CommandLine.Option(
        names = {"-info", "-validate"},
        description = "Show the schema's version, and check that it is complete.")
    boolean check;
  }

  @CommandLine.Mixin private final SettingsOptions options = new SettingsOptions();

  @CommandLine.ArgGroup(multiplicity = "1")
  private Action action = new Action();

  @CommandLine.Option(
      names = "-dbType",
      paramLabel = "TYPE",
      description = "mysql or sqlite; derby stands for the embedded database.")
  private @Nullable String type;

  @CommandLine.Option(names = "-url", paramLabel = "URL", description = "The database's JDBC URL.")
  private @Nullable String url;

  @CommandLine.Option(
      names = "-userName",
      paramLabel = "USER",
      description = "The database's user.")
  private @Nullable String user;

  @CommandLine.Option(
      names = "-passWord",
      paramLabel = "PASSWORD",
      description = "That user's password.")
  private @Nullable String password;

  @CommandLine.Option(
      names = {"-verbose", "--verbose"},
      hidden = true)
  boolean verbose;

  @Override
  public Integer call() {
    Map<String, String> connection = new HashMap<>();
    Optional.ofNullable(url)
        .ifPresent(value -> connection.put(MetastoreSettings.CONNECTION_URL.key(), value));
    Optional.ofNullable(user)
        .ifPresent(value -> connection.put(MetastoreSettings.CONNECTION_USER.key(), value));
    Optional.ofNullable(password)
        .ifPresent(value -> connection.put(MetastoreSettings.CONNECTION_PASSWORD.key(), value));
    Settings settings = options.load().with(connection);
    checkType(settings);
    try (SqlDatabase database = new SqlDatabase(settings)) {
      Schema schema = new Schema(database);
      if (action.migrate) {
        schema.migrate();
      }
      System.out.printf(
          "Metastore database:  %s%nSchema version:      %d%nSkep's version:      %d%n",
          database.description(), schema.version(), Schema.LATEST);
      // As with Hive's, -info fails on a schema that is missing, which start-up scripts rely on.
      List<String> problems = schema.problems();
      problems.forEach(System.err::println);
      System.out.println(problems.isEmpty() ? "schemaTool completed" : "schemaTool failed");
      return problems.isEmpty() ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }
  }

  private void checkType(Settings settings) {
    if (type == null) {
      return;
    }
    boolean onMysql = settings.get(MetastoreSettings.CONNECTION_URL).startsWith("jdbc:mysql:");
    boolean wantsMysql =
        switch (type.toLowerCase(Locale.ROOT)) {
          case "mysql" -> true;
          case "sqlite", "derby" -> false;
          default ->
              throw new SkepException(
                  ErrorCode.INVALID_SETTING,
                  "-dbType must be mysql or sqlite. To leave "
                      + type
                      + ", see: skep metastore import");
        };
    if (onMysql != wantsMysql) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING,
          "-dbType is %s, but %s %s MySQL"
              .formatted(
                  type,
                  MetastoreSettings.CONNECTION_URL.key(),
                  onMysql ? "names" : "does not name"));
    }
  }
}
