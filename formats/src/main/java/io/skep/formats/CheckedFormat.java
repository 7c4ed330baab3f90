package io.skep.formats;

import io.skep.formats.io.FileFailures;
import io.skep.formats.io.FileInput;
import io.skep.formats.spi.FileFormat;
import io.skep.formats.spi.OpenSplit;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** Adds to a {@link FileFormat} what all formats share: splits, clean-up and errors. */
record CheckedFormat(FileFormat format) implements Format {
  @Override
  public List<Split> split(FileEntry file, ReadSpec spec) {
    long size = file.size();
    long target = Math.max(1, spec.task().settings().get(FormatSettings.SPLIT_SIZE));
    // An empty file holds no rows in any format: Hive leaves one for each empty bucket.
    long count = Math.ceilDiv(size, target);
    if (count > 1 && !isSplittable(file, spec)) {
      count = 1;
    }
    List<Split> splits = new ArrayList<>();
    long step = Math.ceilDiv(size, Math.max(1, count));
    for (long start = 0; start < size; start += step) {
      splits.add(new Split(file, start, Math.min(size, start + step)));
    }
    return splits;
  }

  private boolean isSplittable(FileEntry file, ReadSpec spec) {
    try {
      return format.isSplittable(file, spec);
    } catch (IOException | RuntimeException e) {
      throw FileFailures.reading(file.location(), e);
    }
  }

  @Override
  public SplitReader open(Split split, ReadSpec spec) {
    FileInput input = null;
    try {
      input = FileInput.open(spec.files(), split.file());
      OpenSplit open = new OpenSplit(input, split.start(), split.end(), spec);
      return new CheckedReader(open, format.open(open));
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(input);
      throw FileFailures.reading(split.file().location(), e);
    }
  }

  @Override
  public FileWriter create(Location file, WriteSpec spec) {
    return CheckedWriter.create(format, file, spec);
  }

  @Override
  public String extension(WriteSpec spec) {
    return format.extension(spec);
  }
}
