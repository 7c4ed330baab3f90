package io.skep.formats.orc;

import static java.util.stream.Collectors.joining;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.vector.Batch;
import io.skep.core.vector.LongVector;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rows of a transactional table's files. A file nests the table's columns in a struct, after
 * five columns that describe the event; in a batch they follow those five directly.
 */
public final class AcidEvents {
  public static final List<Column> COLUMNS =
      List.of(
          new Column("operation", Primitive.INT),
          new Column("originalTransaction", Primitive.BIGINT),
          new Column("bucket", Primitive.INT),
          new Column("rowId", Primitive.BIGINT),
          new Column("currentTransaction", Primitive.BIGINT));

  public static final int INSERT = 0;
  public static final int DELETE = 2;
  static final String ROW = "row";

  private final long[] counts = new long[DELETE + 1];
  private final long[] lastKey = new long[3];
  private final StringBuilder keyIndex = new StringBuilder();

  AcidEvents() {}

  /** The table as a spec for events must give it. */
  public static Table withEventColumns(Table table) {
    return table.withStorage(withEventColumns(table.storage()));
  }

  public static Storage withEventColumns(Storage storage) {
    return storage.withColumns(
        Stream.concat(COLUMNS.stream(), storage.columns().stream()).toList());
  }

  static boolean isEventSchema(List<String> names) {
    return names.size() == COLUMNS.size() + 1
        && names.getLast().equalsIgnoreCase(ROW)
        && IntStream.range(0, COLUMNS.size())
            .allMatch(i -> COLUMNS.get(i).name().equalsIgnoreCase(names.get(i)));
  }

  static List<Column> nest(List<Column> columns) {
    List<StructType.Field> fields =
        columns.stream()
            .skip(COLUMNS.size())
            .map(column -> new StructType.Field(column.name(), column.type()))
            .toList();
    return Stream.concat(COLUMNS.stream(), Stream.of(new Column(ROW, new StructType(fields))))
        .toList();
  }

  /** Takes note of a batch that is about to be written. A stripe ends only after a whole batch. */
  void note(Batch batch) {
    long[] operations = ((LongVector) batch.column(0)).values();
    for (int row = 0; row < batch.size(); row++) {
      counts[(int) operations[row]]++;
    }
    for (int i = 0; i < lastKey.length; i++) {
      lastKey[i] = ((LongVector) batch.column(i + 1)).values()[batch.size() - 1];
    }
  }

  void endStripe() {
    keyIndex.append(commaSeparated(lastKey)).append(';');
  }

  /** Hive finds the events of a split by the last key of each stripe. */
  Map<String, String> metadata() {
    return Map.of(
        "hive.acid.key.index", keyIndex.toString(),
        "hive.acid.stats", commaSeparated(counts),
        "hive.acid.version", "2");
  }

  private static String commaSeparated(long[] numbers) {
    return Arrays.stream(numbers).mapToObj(String::valueOf).collect(joining(","));
  }
}
