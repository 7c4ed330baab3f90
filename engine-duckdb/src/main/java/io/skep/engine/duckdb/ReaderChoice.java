package io.skep.engine.duckdb;

import io.skep.core.task.TaskContext;
import io.skep.engine.Execution;
import io.skep.engine.duckdb.sql.Tables;
import io.skep.engine.scan.ScanFile;
import io.skep.engine.scan.ScanFiles;
import io.skep.formats.ReadSpec;
import io.skep.formats.StorageFormats;
import io.skep.formats.parquet.NativeParquet;
import io.skep.formats.parquet.NativeParquet.Layout;
import io.skep.hiveql.plan.Scan;
import io.skep.warehouse.fs.Location;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Which of a scan's files DuckDB's own Parquet reader takes, and which are left to Java. */
record ReaderChoice(List<Tables.ParquetFiles> parquet, List<ScanFile> rest) {
  /** DuckDB takes these in a path for a pattern, or for a separator. */
  private static final Pattern NOT_A_PLAIN_PATH = Pattern.compile("[*?\\[\\\\]");

  private static final Pattern PLAIN_NAME = Pattern.compile("[\\w .$-]+");

  /** Each layout is a branch of the query, so a table of very many leaves the rarest to Java. */
  private static final int MAX_LAYOUTS = 8;

  private static final int MANY_FILES = 64;

  /**
   * DuckDB takes about twice as long as Java to open a file, which for one this small is most of
   * the work.
   */
  private static final long SMALL_FILE_BYTES = 512 << 10;

  /** The reader's own columns, which a file's column of the same name would hide. */
  static final Set<String> RESERVED_NAMES = Set.of("file_index", "file_row_number", "filename");

  private static final class Group {
    final List<ScanFile> files = new ArrayList<>();
    long rows;
  }

  static ReaderChoice of(ScanFiles scan, Execution execution) {
    ReaderChoice allInJava = new ReaderChoice(List.of(), scan.files());
    int count = scan.files().size();
    if ((count >= MANY_FILES && scan.bytes() / count < SMALL_FILE_BYTES)
        || scan.files().stream().noneMatch(ReaderChoice::isLocalParquet)
        || reads(scan, Scan.VirtualColumn.BLOCK_OFFSET)) {
      return allInJava;
    }
    Function<ScanFile, ReadSpec> specs = scan.specs(execution.files(), execution.task());
    List<NativeParquet.Summary> summaries = inspect(scan.files(), specs, execution.task());
    Map<Layout, Group> groups = new LinkedHashMap<>();
    // Files of a kind share one layout object, which saves comparing their schemas.
    IdentityHashMap<Layout, Optional<Group>> seen = new IdentityHashMap<>();
    List<ScanFile> rest = new ArrayList<>();
    for (int i = 0; i < summaries.size(); i++) {
      Optional<Group> group =
          summaries
              .get(i)
              .layout()
              .flatMap(layout -> seen.computeIfAbsent(layout, _ -> groupFor(layout, groups)));
      if (group.isPresent()) {
        group.get().files.add(scan.files().get(i));
        group.get().rows += summaries.get(i).rows();
      } else {
        rest.add(scan.files().get(i));
      }
    }
    // Positions are in order only among the files that one reader numbers.
    boolean mixed = groups.size() + (rest.isEmpty() ? 0 : 1) > 1;
    if (mixed && reads(scan, Scan.VirtualColumn.ROW_POSITION)) {
      return allInJava;
    }
    List<Integer> projection = specs.apply(scan.files().getFirst()).projection();
    List<Tables.ParquetFiles> parquet = new ArrayList<>();
    groups.forEach(
        (layout, group) ->
            parquet.add(
                new Tables.ParquetFiles(
                    group.files,
                    names(layout, projection),
                    group.rows,
                    PartitionPaths.tellValues(scan.scan(), group.files, layout.columns()))));
    return new ReaderChoice(parquet, rest);
  }

  private static List<NativeParquet.Summary> inspect(
      List<ScanFile> files, Function<ScanFile, ReadSpec> specs, TaskContext task) {
    NativeParquet footers = new NativeParquet();
    NativeParquet.Summary forJava = new NativeParquet.Summary(0, Optional.empty());
    return (files.size() < MANY_FILES ? files.stream() : files.parallelStream())
        .map(
            file -> {
              task.cancellation().check();
              return isLocalParquet(file)
                  ? footers.inspect(file.entry(), specs.apply(file))
                  : forJava;
            })
        .toList();
  }

  private static Optional<Group> groupFor(Layout layout, Map<Layout, Group> groups) {
    if (groups.size() < MAX_LAYOUTS
        && Collections.disjoint(layout.columns(), RESERVED_NAMES)
        && layout.names().stream()
            .flatMap(Optional::stream)
            .allMatch(PLAIN_NAME.asMatchPredicate())) {
      groups.putIfAbsent(layout, new Group());
    }
    return Optional.ofNullable(groups.get(layout));
  }

  private static Map<Integer, String> names(Layout layout, List<Integer> projection) {
    Map<Integer, String> names = new HashMap<>();
    for (int i = 0; i < projection.size(); i++) {
      int column = projection.get(i);
      layout.names().get(i).ifPresent(name -> names.put(column, name));
    }
    return names;
  }

  private static boolean isLocalParquet(ScanFile file) {
    Location location = file.entry().location();
    return file.storage().format().inputFormat().equals(StorageFormats.PARQUET.inputFormat())
        && location.localPath().isPresent()
        && !NOT_A_PLAIN_PATH.matcher(location.text()).find();
  }

  private static boolean reads(ScanFiles scan, Scan.VirtualColumn column) {
    return scan.scan().columns().stream().anyMatch(each -> each.source() == column);
  }
}
