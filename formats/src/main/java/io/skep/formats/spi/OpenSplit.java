package io.skep.formats.spi;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Column;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.formats.ReadSpec;
import io.skep.formats.io.FileInput;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A split that is being read, and its count of the cells that did not parse. */
public final class OpenSplit {
  private final @Nullable FileInput input;
  private final long start;
  private final long end;
  private final ReadSpec spec;
  private final long[] unparsed;

  public OpenSplit(@Nullable FileInput input, long start, long end, ReadSpec spec) {
    this.input = input;
    this.start = start;
    this.end = end;
    this.spec = spec;
    this.unparsed = new long[spec.projection().size()];
  }

  public static OpenSplit whole(FileInput input, ReadSpec spec) {
    return new OpenSplit(input, 0, input.size(), spec);
  }

  /** Records that are in no file, for a decoder alone. */
  public static OpenSplit ofStream(ReadSpec spec) {
    return new OpenSplit(null, 0, Long.MAX_VALUE, spec);
  }

  public FileInput input() {
    return requireNonNull(input);
  }

  public long start() {
    return start;
  }

  public long end() {
    return end;
  }

  public ReadSpec spec() {
    return spec;
  }

  public FormatOptions options() {
    return FormatOptions.of(spec);
  }

  /** Vectors for a format whose files hold the storage's columns, matched by position. */
  public List<@Nullable Vector> storageVectors() {
    List<Column> columns = spec.storage().columns();
    List<@Nullable Vector> vectors = new ArrayList<>();
    for (int column : spec.projection()) {
      vectors.add(
          column < columns.size()
              ? Vector.create(columns.get(column).type(), Batch.CAPACITY)
              : null);
    }
    return vectors;
  }

  /** Counts a cell that was read as NULL, by its column's place in the projection. */
  public void countUnparsed(int projected) {
    unparsed[projected]++;
  }

  public void logUnparsed() {
    for (int i = 0; i < unparsed.length; i++) {
      if (unparsed[i] > 0) {
        Column column = spec.table().storage().columns().get(spec.projection().get(i));
        String cells = unparsed[i] == 1 ? "1 cell" : unparsed[i] + " cells";
        spec.task()
            .log()
            .accept(
                "WARN  : %s of column %s.%s did not parse as %s and read as NULL, in %s"
                    .formatted(
                        cells,
                        spec.table().name(),
                        column.name(),
                        column.type(),
                        input == null ? "a stream" : input.location()));
        unparsed[i] = 0;
      }
    }
  }
}
