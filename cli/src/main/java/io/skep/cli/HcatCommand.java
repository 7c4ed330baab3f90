package io.skep.cli;

import io.skep.core.catalog.Column;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.Batch;
import io.skep.hiveql.parse.Script;
import io.skep.hiveql.parse.SqlParser;
import io.skep.hiveql.syntax.Analyze;
import io.skep.hiveql.syntax.CreateTable;
import io.skep.hiveql.syntax.Explain;
import io.skep.hiveql.syntax.FileStatement;
import io.skep.hiveql.syntax.Insert;
import io.skep.hiveql.syntax.Query;
import io.skep.hiveql.syntax.RowChange;
import io.skep.hiveql.syntax.Statement;
import io.skep.hiveql.syntax.TransactionStatement;
import io.skep.server.Services;
import io.skep.server.SkepServer;
import io.skep.server.StatementCompiler;
import io.skep.server.session.Session;
import io.skep.server.session.Variables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code skep hcat}: HCatalog's command, which runs DDL straight on the metastore. */
@CommandLine.Command(
    name = "hcat",
    description = "Run DDL on the metastore, with no server. Queries and writes are refused.")
public final class HcatCommand implements Callable<Integer> {

  /** Exactly one of these must be given. */
  static final class Input {
    @CommandLine.Option(names = "-e", paramLabel = "SQL", description = "The statements.")
    String text = "";

    @CommandLine.Option(names = "-f", paramLabel = "FILE", description = "A file of statements.")
    @Nullable Path file;
  }

  @CommandLine.Mixin private final SettingsOptions options = new SettingsOptions();

  @CommandLine.ArgGroup(multiplicity = "1")
  private Input input = new Input();

  @CommandLine.Option(
      names = "-D",
      paramLabel = "KEY=VALUE",
      description = "A setting, as --hiveconf.")
  private Map<String, String> definitions = new LinkedHashMap<>();

  @Override
  public Integer call() {
    Settings settings = options.load().with(definitions);
    List<Script.Piece> statements = Script.split(script()).all();
    try (SkepServer server = SkepServer.startEmbedded(settings)) {
      Session session = new Session(System.getProperty("user.name"), settings);
      try {
        statements.forEach(piece -> run(piece.text(), session, server.services()));
      } finally {
        session.close();
      }
    }
    return CommandLine.ExitCode.OK;
  }

  private String script() {
    Path file = input.file;
    try {
      return file == null ? input.text : ScriptText.read(file);
    } catch (IOException e) {
      throw new SkepException(ErrorCode.IO_ERROR, String.valueOf(e.getMessage()), e);
    }
  }

  private static void run(String written, Session session, Services services) {
    String sql = new Variables(session).substitute(written, session.settings());
    if (needsEngine(SqlParser.parse(sql))) {
      throw new SkepException(
          ErrorCode.NOT_SUPPORTED,
          "Operation not supported: hcat runs only DDL. Use skep shell for: " + sql);
    }
    TaskContext task = TaskContext.detached(session.settings());
    io.skep.server.command.Command command =
        new StatementCompiler(services).compile(sql, session, task);
    command.run(task, batch -> print(batch, command.columns()));
  }

  private static boolean needsEngine(Statement statement) {
    return switch (statement) {
      case Query _,
          Insert _,
          RowChange _,
          Analyze _,
          Explain _,
          FileStatement.Load _,
          FileStatement.Concatenate _,
          TransactionStatement.Compact _ ->
          true;
      case CreateTable create -> create.query() != null;
      default -> false;
    };
  }

  private static void print(Batch batch, List<Column> columns) {
    for (int row = 0; row < batch.size(); row++) {
      StringJoiner line = new StringJoiner("\t");
      for (int column = 0; column < columns.size(); column++) {
        line.add(Objects.toString(batch.column(column).get(row), ""));
      }
      System.out.println(line);
    }
  }
}
