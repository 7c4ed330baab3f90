package io.skep.server.script;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.core.type.Type;
import io.skep.formats.StorageFormats;
import io.skep.hiveql.analyzer.AnalysisContext;
import io.skep.hiveql.plan.RowProcessor;
import io.skep.hiveql.syntax.RowFormat;
import io.skep.hiveql.syntax.Transform;
import io.skep.server.Services;
import io.skep.server.ddl.StorageClauses;
import io.skep.server.function.SessionResources;
import io.skep.server.session.Session;
import io.skep.server.settings.Secrets;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes what runs a TRANSFORM clause. */
public record ScriptBinding(Session session, Services services, Settings settings)
    implements AnalysisContext.ScriptBinder {
  private static final String HIVE_CLASSES = "org.apache.hadoop.hive.ql.exec.";
  private static final Pattern WORD =
      Pattern.compile("'([^']*+)'(?= |$)|\"([^\"]*+)\"(?= |$)|((?:'[^']*+'|\"[^\"]*+\"|[^ ])++)");

  @Override
  public RowProcessor bind(Transform transform, List<Type> inputs, List<Column> outputs) {
    checkClass(transform.recordWriter(), "TextRecordWriter");
    checkClass(transform.recordReader(), "TextRecordReader");
    List<String> command = words(transform.command().strip());
    if (command.isEmpty()) {
      throw new SkepException(ErrorCode.INVALID_STATEMENT, "USING needs a command");
    }
    List<Column> inputColumns =
        IntStream.range(0, inputs.size())
            .mapToObj(i -> new Column("_col" + i, inputs.get(i)))
            .toList();
    Map<String, String> tabs = Map.of("field.delim", "\t");
    RowFormat outputFormat =
        Objects.requireNonNullElse(transform.outputFormat(), new RowFormat.Delimited(tabs));
    Map<String, String> outputProperties =
        transform.outputs().isEmpty()
            ? Map.of("serialization.last.column.takes.rest", "true")
            : Map.of();

    return new ScriptProcessor(
        transform.command(),
        inputs,
        transform.inputFormat() == null
            ? null
            : lines("input", inputColumns, transform.inputFormat(), Map.of()),
        lines("output", outputs, outputFormat, outputProperties),
        new ScriptCommand(
            command, SessionResources.of(session).forScript(services), environment()));
  }

  /** The lines to or from a script, described as a table so that a SerDe can handle them. */
  private Table lines(
      String name, List<Column> columns, RowFormat format, Map<String, String> properties) {
    return new Table(
        new TableName("script", name),
        Table.Kind.EXTERNAL_TABLE,
        new Storage(
            columns, "", StorageClauses.format(format, null, StorageFormats.TEXT, settings), null),
        List.of(),
        properties,
        session.user(),
        Instant.EPOCH,
        null);
  }

  /** The settings that the session itself has made, under the names that Hadoop streaming gives. */
  private Map<String, String> environment() {
    Map<String, String> environment = new HashMap<>();
    settings
        .values()
        .forEach(
            (key, value) -> {
              boolean own = session.serverSettings().find(key).filter(value::equals).isEmpty();
              if (own && !Secrets.isSecret(key, value, settings) && value.indexOf('\0') < 0) {
                environment.put(key.replaceAll("[^A-Za-z0-9]", "_"), value);
              }
            });
    environment.put("HIVE_SCRIPT_OPERATOR_ID", "SCR_" + UUID.randomUUID());
    return environment;
  }

  /** As in Hive there is no shell: the command is cut at spaces, and quotes keep a word whole. */
  private static List<String> words(String command) {
    return WORD.matcher(command)
        .results()
        .map(
            word ->
                Stream.of(word.group(1), word.group(2), word.group(3))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow())
        .toList();
  }

  private static void checkClass(@Nullable String written, String supported) {
    if (written != null && !written.equals(HIVE_CLASSES + supported)) {
      throw new SkepException(
          ErrorCode.NOT_SUPPORTED, written + " is not supported: scripts read and write lines");
    }
  }
}
