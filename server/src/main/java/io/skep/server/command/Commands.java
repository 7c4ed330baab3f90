package io.skep.server.command;

import io.skep.core.catalog.Column;
import io.skep.core.task.TaskContext;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchSink;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The two common shapes of command. */
public final class Commands {
  private Commands() {}

  /** A command with no result set. */
  public static Command action(Consumer<TaskContext> action) {
    return new Action(action);
  }

  /** A command whose result is small enough to be built as Java objects. */
  public static Command rows(
      List<Column> columns,
      Function<TaskContext, List<? extends List<? extends @Nullable Object>>> rows) {
    return new Rows(columns, rows);
  }

  /** Reads a list such as {@code role, grant_time bigint}. A column with no type is a STRING. */
  public static List<Column> columns(String list) {
    return Stream.of(list.strip().split(",\\s*"))
        .map(column -> column.split(" "))
        .map(
            words ->
                new Column(words[0], words.length > 1 ? Type.parse(words[1]) : Primitive.STRING))
        .toList();
  }

  /** A command whose result is one STRING column. */
  public static Command lines(String column, Function<TaskContext, List<String>> lines) {
    return rows(
        List.of(new Column(column, Primitive.STRING)),
        task -> lines.apply(task).stream().map(List::of).toList());
  }

  private record Action(Consumer<TaskContext> action) implements Command {
    @Override
    public List<Column> columns() {
      return List.of();
    }

    @Override
    public long run(TaskContext task, BatchSink results) {
      action.accept(task);
      return NO_ROW_COUNT;
    }
  }

  private record Rows(
      List<Column> columns,
      Function<TaskContext, List<? extends List<? extends @Nullable Object>>> rows)
      implements Command {
    @Override
    public long run(TaskContext task, BatchSink results) {
      List<Type> types = columns.stream().map(Column::type).toList();
      List<? extends List<? extends @Nullable Object>> all = rows.apply(task);
      for (int from = 0; from < all.size(); from += Batch.CAPACITY) {
        results.accept(
            Batch.of(types, all.subList(from, Math.min(all.size(), from + Batch.CAPACITY))));
      }
      return NO_ROW_COUNT;
    }
  }
}
