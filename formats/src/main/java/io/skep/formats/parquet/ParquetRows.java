package io.skep.formats.parquet;

import static java.util.Objects.requireNonNull;

import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.MapVector;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.Vector;
import io.skep.formats.ColumnBound;
import io.skep.formats.ReadSpec;
import io.skep.formats.evolve.MapKeys;
import io.skep.formats.evolve.ScalarConverters;
import io.skep.formats.io.FileInput;
import io.skep.formats.parquet.ParquetField.Leaf;
import io.skep.formats.parquet.ParquetField.Repeated;
import io.skep.formats.parquet.ParquetField.Struct;
import io.skep.formats.spi.OpenSplit;
import io.skep.formats.spi.StoredRows;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;

/** Reads the row groups that start in a split, and builds nested values from their levels. */
final class ParquetRows implements StoredRows {
  private final List<@Nullable ParquetField> fields;
  private final List<@Nullable Vector> columns = new ArrayList<>();
  private final IdentityHashMap<Leaf, LeafReader> leaves = new IdentityHashMap<>();
  private final Iterator<RowGroup> groups;
  private long groupStart;
  private long rowsLeft;

  ParquetRows(OpenSplit split) throws IOException {
    Footer footer = Footer.read(split.input());
    WriterClock clock = WriterClock.of(footer, split.spec().task().settings());
    fields = footer.project(split.spec());
    for (ParquetField field : fields) {
      columns.add(field == null ? null : Vector.create(field.type(), Batch.CAPACITY));
      if (field != null) {
        addLeaves(field, split.input(), clock);
      }
    }
    List<RowGroup> wanted = new ArrayList<>();
    List<BoundLeaf> bounds = bounds(footer, split.spec());
    for (RowGroup group : footer.rowGroups()) {
      long start = startOf(group);
      if (group.getNum_rows() != 0) {
        split.input().checkRange(start, 1);
      }
      if (start >= split.start()
          && start < split.end()
          && bounds.stream().allMatch(bound -> bound.mayMatch(group, clock))) {
        wanted.add(group);
      }
    }
    groups = wanted.iterator();
  }

  private record BoundLeaf(ColumnBound bound, Leaf leaf) {
    boolean mayMatch(RowGroup group, WriterClock clock) {
      return ChunkStatistics.range(Footer.chunk(group, leaf.node().column()), leaf, clock)
          .mayMatch(bound);
    }
  }

  /** The bounds on columns whose stored values are the table's, or narrower. */
  private static List<BoundLeaf> bounds(Footer footer, ReadSpec spec) {
    List<Integer> positions = spec.bounds().stream().map(ColumnBound::column).toList();
    List<@Nullable ParquetField> bound = footer.project(spec.selecting(positions));
    List<BoundLeaf> bounds = new ArrayList<>();
    for (int i = 0; i < positions.size(); i++) {
      Type wanted = spec.table().storage().columns().get(positions.get(i)).type();
      if (bound.get(i) instanceof Leaf leaf && ScalarConverters.widens(leaf.type(), wanted)) {
        bounds.add(new BoundLeaf(spec.bounds().get(i), leaf));
      }
    }
    return bounds;
  }

  private static long startOf(RowGroup group) {
    return PageReader.startOf(Footer.chunk(group, 0));
  }

  private void addLeaves(ParquetField field, FileInput input, WriterClock clock) {
    switch (field) {
      case Leaf leaf -> leaves.put(leaf, new LeafReader(leaf, input, clock));
      case Struct struct -> struct.fields().forEach(child -> addLeaves(child, input, clock));
      case Repeated repeated ->
          repeated.children().forEach(child -> addLeaves(child, input, clock));
    }
  }

  @Override
  public List<@Nullable Vector> columns() {
    return columns;
  }

  @Override
  public int read() throws IOException {
    while (rowsLeft <= 0) {
      if (!groups.hasNext()) {
        return 0;
      }
      RowGroup group = groups.next();
      leaves.values().forEach(leaf -> leaf.open(group));
      groupStart = startOf(group);
      rowsLeft = group.getNum_rows();
    }
    int rows = (int) Math.min(rowsLeft, Batch.CAPACITY);
    for (int i = 0; i < fields.size(); i++) {
      ParquetField field = fields.get(i);
      if (field != null) {
        read(field, requireNonNull(columns.get(i)), rows, 0, 0);
      }
    }
    rowsLeft -= rows;
    return rows;
  }

  /**
   * Reads a field. It has a row of its vector wherever the collection above it has an entry: at
   * each pair of levels that repeats no deeper, and is defined no less, than that collection.
   *
   * @return one of the field's leaves, whose levels describe all that is above it
   */
  private LeafReader read(ParquetField field, Vector out, int rows, int repetition, int definition)
      throws IOException {
    return switch (field) {
      case Leaf leaf -> {
        LeafReader reader = requireNonNull(leaves.get(leaf));
        reader.read(rows, definition, out);
        yield reader;
      }
      case Struct struct -> {
        LeafReader levels =
            readAll(struct.fields(), ((StructVector) out).fields(), rows, repetition, definition);
        out.ensureCapacity(levels.entries());
        for (int i = 0, slot = 0; i < levels.entries(); i++) {
          if (levels.repetition(i) <= repetition && levels.definition(i) >= definition) {
            if (levels.definition(i) < struct.node().definition()) {
              out.setNull(slot);
            }
            slot++;
          }
        }
        yield levels;
      }
      case Repeated repeated ->
          readRepeated(repeated, (RepeatedVector) out, rows, repetition, definition);
    };
  }

  private LeafReader readAll(
      List<ParquetField> children, List<Vector> out, int rows, int repetition, int definition)
      throws IOException {
    for (int i = 1; i < children.size(); i++) {
      read(children.get(i), out.get(i), rows, repetition, definition);
    }
    return read(children.getFirst(), out.getFirst(), rows, repetition, definition);
  }

  private LeafReader readRepeated(
      Repeated field, RepeatedVector out, int rows, int repetition, int definition)
      throws IOException {
    SchemaNode entries = field.entries();
    LeafReader levels =
        readAll(field.children(), out.children(), rows, entries.repetition(), entries.definition());
    out.ensureCapacity(levels.entries());
    int slot = -1;
    int children = 0;
    for (int i = 0; i < levels.entries(); i++) {
      if (levels.repetition(i) <= repetition && levels.definition(i) >= definition) {
        out.setSlice(++slot, children, 0);
        if (levels.definition(i) < entries.definition() - 1) {
          out.setNull(slot);
        }
      }
      if (levels.repetition(i) <= entries.repetition()
          && levels.definition(i) >= entries.definition()) {
        out.setSlice(slot, out.offset(slot), out.length(slot) + 1);
        children++;
      }
    }
    out.reserve(children);
    if (out instanceof MapVector map) {
      for (int row = 0; row <= slot; row++) {
        MapKeys.keepLast(map, row);
      }
    }
    return levels;
  }

  @Override
  public long blockOffset(int row) {
    return groupStart;
  }

  @Override
  public boolean matchesFieldsByName() {
    return true;
  }
}
