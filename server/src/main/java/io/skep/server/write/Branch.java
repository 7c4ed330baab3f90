package io.skep.server.write;

import io.skep.core.catalog.Table;
import io.skep.core.catalog.Transactions.Operation;
import io.skep.core.settings.CoreSettings;
import io.skep.core.task.Parallel;
import io.skep.core.task.TaskContext;
import io.skep.engine.write.FileFactory.NewFile;
import io.skep.engine.write.FileOutput;
import io.skep.engine.write.RowChangeOutput;
import io.skep.engine.write.StagedFile;
import io.skep.engine.write.StagedOutput;
import io.skep.formats.Format;
import io.skep.formats.Formats;
import io.skep.formats.WriteSpec;
import io.skep.formats.acid.AcidFiles;
import io.skep.formats.acid.BucketField;
import io.skep.formats.acid.EventWriter;
import io.skep.hiveql.plan.Sink;
import io.skep.hiveql.plan.Sink.Write.Kind;
import io.skep.server.command.StatementContext;
import io.skep.server.transaction.Transaction;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.FileNames;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One writing fragment of a running statement, from its rows to its staged files. */
final class Branch implements AutoCloseable {
  private final Sink.Write sink;
  private final Table table;
  private final StatementContext context;
  private final StagingAreas staging;
  private final Transaction transaction;
  private final TaskContext task;
  private final WriteTarget target;
  private final long writeId;
  private final StagedOutput rows;
  private final @Nullable RowChangeOutput changes;
  private List<StagedFile> staged = List.of();
  private List<StagedFile> stagedDeletes = List.of();

  Branch(
      Sink.Write sink,
      StatementContext context,
      StagingAreas staging,
      Transaction transaction,
      TaskContext task) {
    this.sink = sink;
    this.table = sink.table();
    this.context = context;
    this.staging = staging;
    this.transaction = transaction;
    this.task = task;
    this.target =
        new WriteTarget(
            table,
            sink.kind() != Kind.APPEND && sink.kind() != Kind.CHANGE_ROWS,
            context.catalog());
    this.writeId = isTransactional(sink) ? transaction.allocateWriteId(table.name()) : 0;
    this.rows = new StagedOutput(table, this::newFile, context.files(), task);
    this.changes =
        sink.kind() == Kind.CHANGE_ROWS ? new RowChangeOutput(table, rows, task.settings()) : null;
  }

  /** A new table's first files are plain ones, which appear together with the table itself. */
  static boolean isTransactional(Sink.Write sink) {
    return sink.table().isTransactional() && sink.kind() != Kind.CREATE_TABLE;
  }

  /** What became of a branch's rows. */
  record Outcome(Sink.Write sink, Delivery delivery, long rows) {}

  FileOutput output() {
    if (changes != null) {
      return changes;
    }
    return new FileOutput() {
      @Override
      public Writer open() {
        return rows.open();
      }

      @Override
      public Optional<Delegation> delegate() {
        // Row ids are counted within each bucket's one file, which only one process can write.
        if ((isTransactional(sink) && !table.isInsertOnly()) || !target.isUniform()) {
          return Optional.empty();
        }
        return Optional.of(
            new Delegation(staging.newFile(table, table.storage(), ""), files -> staged = files));
      }
    };
  }

  /** Completes the files, once the engine has given all the rows. */
  void finish() {
    if (sink.kind() == Kind.OVERWRITE_DIRECTORY && staged.isEmpty()) {
      rows.requireFile();
    }
    staged = Stream.concat(staged.stream(), rows.finish().stream()).toList();
    stagedDeletes = stageDeletes();
  }

  /** Moves a transactional table's files into place. The others' wait for the whole statement. */
  Outcome publish() {
    Delivery delivery = Delivery.of(target, sink.staticValues(), staged);
    if (isTransactional(sink)) {
      Operation operation =
          changes != null
              ? Operation.CHANGE
              : target.overwrite() ? Operation.OVERWRITE : Operation.INSERT;
      new AcidPublisher(context, transaction, writeId, operation)
          .publish(delivery, Delivery.of(target, List.of(), stagedDeletes), task);
    }
    return new Outcome(
        sink,
        delivery,
        changes != null
            ? changes.changedRows()
            : staged.stream().mapToLong(StagedFile::rows).sum());
  }

  @Override
  public void close() {
    rows.close();
  }

  private NewFile newFile(List<String> partition, int number) {
    WriteSpec spec = spec(partition);
    Format format = Formats.of(table, spec.storage(), spec.task().code());
    String extension = format.extension(spec);
    Location file = staging.newFile(table, spec.storage(), extension);
    return isTransactional(sink) && !table.isInsertOnly()
        ? new NewFile(
            file,
            AcidFiles.bucketName(number),
            EventWriter.inserts(file, spec, writeId, BucketField.of(number, 0)))
        : new NewFile(file, FileNames.numbered(number, extension), format.create(file, spec));
  }

  private List<StagedFile> stageDeletes() {
    if (changes == null) {
      return List.of();
    }
    PartitionSpellings.requireUsual(
        table,
        changes.deletes().keySet(),
        context.catalog(),
        task.settings().get(CoreSettings.TIME_ZONE));
    Queue<StagedFile> files = new ConcurrentLinkedQueue<>();
    Parallel.forEach(
        List.copyOf(changes.deletes().entrySet()),
        deleted -> {
          WriteSpec spec = spec(deleted.getKey());
          for (int bucket : deleted.getValue().buckets()) {
            Location file = staging.newFile(table, spec.storage(), "");
            EventWriter.deletes(file, spec, writeId, deleted.getValue(), bucket);
            FileErrors.run("write", file, () -> context.files().sync(file));
            files.add(
                new StagedFile(
                    deleted.getKey(), file, AcidFiles.bucketName(bucket), StagedFile.UNCOUNTED, 0));
          }
        });
    return List.copyOf(files);
  }

  private WriteSpec spec(List<String> partition) {
    return new WriteSpec(table, target.storage(partition), context.files(), task);
  }
}
