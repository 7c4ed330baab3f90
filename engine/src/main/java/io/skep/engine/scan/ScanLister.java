package io.skep.engine.scan;

import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.task.Parallel;
import io.skep.core.vector.Batch;
import io.skep.engine.Engine;
import io.skep.engine.Execution;
import io.skep.formats.Formats;
import io.skep.formats.acid.TableFiles;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.Literal;
import io.skep.hiveql.plan.Scan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files of one statement's scans. What they share is looked up once, and nothing is kept
 * from one statement to the next.
 */
public final class ScanLister {
  /** Listing waits on a disk or a network, so it takes more threads than there are cores. */
  private static final int REMOTE_THREADS = 16;

  private static final int PARTITIONS_FOR_A_THREAD = 64;

  private record Directory(TableName table, String location) {}

  private final Execution execution;
  private final Engine evaluator;
  private final Function<Expression.Among, Expression> joinKeys;
  private final Map<Directory, TableFiles> listings = new ConcurrentHashMap<>();

  private ScanLister(
      Execution execution, Engine evaluator, Function<Expression.Among, Expression> joinKeys) {
    this.execution = execution;
    this.evaluator = evaluator;
    this.joinKeys = joinKeys;
  }

  /** A lister that also reads the small tables whose keys choose another's partitions. */
  public static ScanLister of(Execution execution, Engine evaluator) {
    return new ScanLister(execution, evaluator, new JoinKeyReader(execution, evaluator)::resolve);
  }

  /** A lister whose answer for a scan depends on no other table. */
  public static ScanLister ignoringJoins(Execution execution, Engine evaluator) {
    return new ScanLister(execution, evaluator, _ -> Literal.TRUE);
  }

  /** Prunes the scan's partitions and lists their files. */
  public ScanFiles list(Scan scan) {
    Table table = scan.table();
    // A table of a format that Skep does not know is refused even when it has no files.
    Formats.of(table, table.storage(), execution.task().code());
    if (!table.isPartitioned()) {
      return new ScanFiles(scan, List.of(), files(table, table.storage(), List.of()));
    }
    PartitionPruner pruner = new PartitionPruner(scan, execution, evaluator, joinKeys);
    List<Partition> partitions = pruner.partitions();
    int threads =
        execution.files().resolve(table.storage().location()).isLocal()
            ? Math.min(
                Runtime.getRuntime().availableProcessors(),
                partitions.size() / PARTITIONS_FOR_A_THREAD)
            : REMOTE_THREADS;
    Parallel.forEach(partitions, threads, partition -> listing(table, partition.storage()));
    List<List<String>> texts = partitions.stream().map(Partition::values).toList();
    Batch values = pruner.typed(texts);
    List<ScanFile> files = new ArrayList<>();
    for (int i = 0; i < partitions.size(); i++) {
      files.addAll(files(table, partitions.get(i).storage(), values.row(i)));
    }
    return new ScanFiles(scan, texts, files);
  }

  private List<ScanFile> files(
      Table table, Storage storage, List<@Nullable Object> partitionValues) {
    TableFiles found = listing(table, storage);
    return found.files().stream()
        .filter(entry -> entry.size() > 0)
        .map(entry -> new ScanFile(entry, storage, partitionValues, found.acid()))
        .toList();
  }

  private TableFiles listing(Table table, Storage storage) {
    execution.task().cancellation().check();
    return listings.computeIfAbsent(
        new Directory(table.name(), storage.location()),
        _ -> TableFiles.list(table, storage, execution.snapshots(), execution.files()));
  }
}
