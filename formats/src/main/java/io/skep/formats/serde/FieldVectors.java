package io.skep.formats.serde;

import io.skep.core.text.TextParser;
import io.skep.core.vector.Vector;
import io.skep.formats.spi.OpenSplit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The projected columns, for a decoder that finds the text of a record's fields in order. */
public final class FieldVectors {
  private record Target(int projected, Vector vector, TextParser parser) {}

  private final OpenSplit split;
  private final List<@Nullable Vector> columns;
  private final List<List<Target>> targets = new ArrayList<>();

  public FieldVectors(OpenSplit split) {
    this.split = split;
    this.columns = split.storageVectors();
    for (int i = 0; i < columns.size(); i++) {
      Vector vector = columns.get(i);
      if (vector != null) {
        int field = split.spec().projection().get(i);
        while (targets.size() <= field) {
          targets.add(new ArrayList<>());
        }
        targets
            .get(field)
            .add(new Target(i, vector, ScalarCells.parser(vector.type(), split.options())));
      }
    }
  }

  public List<@Nullable Vector> columns() {
    return columns;
  }

  /** How many fields there are up to the last one that is wanted. */
  public int count() {
    return targets.size();
  }

  public void set(int field, int row, byte[] text, int length) {
    for (Target target : targets.get(field)) {
      if (!target.parser().parse(text, 0, length, target.vector(), row)) {
        target.vector().setNull(row);
        if (length > 0) {
          split.countUnparsed(target.projected());
        }
      }
    }
  }

  public void setNull(int field, int row) {
    for (Target target : targets.get(field)) {
      target.vector().setNull(row);
    }
  }
}
