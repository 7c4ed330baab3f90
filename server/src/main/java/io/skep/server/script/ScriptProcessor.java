package io.skep.server.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.core.task.TaskContext;
import io.skep.core.text.TextPrinter;
import io.skep.core.type.Type;
import io.skep.core.vector.BatchSink;
import io.skep.core.vector.Vector;
import io.skep.formats.Formats;
import io.skep.formats.ReadSpec;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.text.TextStreams;
import io.skep.hiveql.parse.StringLiterals;
import io.skep.hiveql.plan.RowProcessor;
import io.skep.warehouse.fs.FileService;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Streams rows through a script.
 *
 * @param input null for Hive's default: tabs between the fields, and JSON for complex values
 */
record ScriptProcessor(
    String command,
    List<Type> inputTypes,
    @Nullable Table input,
    Table output,
    ScriptCommand program)
    implements RowProcessor {
  private static final byte[] NULL = "\\N".getBytes(UTF_8);

  @Override
  public String description() {
    return "script " + StringLiterals.quote(command);
  }

  @Override
  public List<Type> outputTypes() {
    return output.storage().columns().stream().map(Column::type).toList();
  }

  @Override
  public RowProcessor.Run start(BatchSink sink, TaskContext task) {
    // Scripts are often given whole lines, tabs and all, to take apart.
    Settings lax = task.settings().with(CoreSettings.STRICT.key(), "false");
    SerDe.Encoder encoder =
        input == null
            ? defaultEncoder(lax.get(CoreSettings.TIME_ZONE))
            : Formats.serde(input, task.code())
                .encoder(new FormatOptions(input, input.storage(), lax, task.code()), true);
    SerDe serde = Formats.serde(output, task.code());
    List<Integer> all = IntStream.range(0, outputTypes().size()).boxed().toList();
    ScriptRun.OutputReader reader =
        in -> {
          try (FileService files = FileService.create(task.settings())) {
            TextStreams.read(
                in,
                serde,
                new ReadSpec(output, output.storage(), all, List.of(), files, task),
                sink);
          }
        };
    return new ScriptRun(this, encoder, reader, task);
  }

  private SerDe.Encoder defaultEncoder(ZoneId zone) {
    TextPrinter[] printers =
        inputTypes.stream().map(type -> TextPrinter.of(type, zone)).toArray(TextPrinter[]::new);
    return (batch, row, out) -> {
      for (int i = 0; i < printers.length; i++) {
        Vector column = batch.column(i);
        if (i > 0) {
          out.append('\t');
        }
        if (column.isNull(row)) {
          out.append(NULL);
        } else {
          printers[i].print(column, row, out);
        }
      }
    };
  }
}
