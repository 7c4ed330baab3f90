package io.skep.udf.format;

import io.skep.core.catalog.Column;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.text.TextBuffer;
import io.skep.core.vector.Vector;
import io.skep.formats.ReadSpec;
import io.skep.formats.WriteSpec;
import io.skep.formats.io.ByteSearch;
import io.skep.formats.io.FileOutputBuffer;
import io.skep.formats.serde.Records;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FileFormat;
import io.skep.formats.spi.FileKind;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.OpenSplit;
import io.skep.formats.spi.RowWriter;
import io.skep.formats.spi.StoredRows;
import io.skep.udf.UserClass;
import io.skep.warehouse.fs.FileEntry;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** Files that a user's input format cuts into records. Each file is read whole, by one thread. */
record UserInputFormat(SerDe serde) implements FileFormat {
  /** Keeps a batch of large records, such as whole documents, from growing without bound. */
  private static final int BATCH_BYTES = 8 << 20;

  @Override
  public FileKind kind() {
    return FileKind.ANY;
  }

  @Override
  public boolean isSplittable(FileEntry file, ReadSpec spec) {
    return false;
  }

  @Override
  public List<Column> define(WriteSpec spec) {
    return serde.define(FormatOptions.of(spec));
  }

  @Override
  public RowWriter create(FileOutputBuffer out, WriteSpec spec) {
    throw new SkepException(
        ErrorCode.NOT_SUPPORTED,
        "Table %s can be read and loaded, but not written: its output format %s is not supported"
            .formatted(spec.table().name(), spec.storage().format().outputFormat()));
  }

  @Override
  @SuppressWarnings("unchecked") // Hive takes the values of any input format to be Writable.
  public StoredRows open(OpenSplit split) {
    FormatOptions options = split.options();
    UserClass user = new UserClass(options.storage().format().inputFormat(), options.code());
    SerDe.Decoder decoder = serde.decoder(split);
    return user.call(
        () -> {
          JobConf job = user.configuration(options.settings());
          UserSerDe.properties(options)
              .forEach((key, value) -> job.set((String) key, (String) value));
          Path file = new Path(split.input().location().text());
          FileInputFormat.setInputPaths(job, file);
          InputFormat<Object, Writable> format = user.create(InputFormat.class);
          ReflectionUtils.setConf(format, job);
          FileSplit whole = new FileSplit(file, 0, split.input().size(), new String[0]);
          return new Rows(user, format.getRecordReader(whole, job, Reporter.NULL), decoder);
        });
  }

  private static final class Rows implements StoredRows {
    private final UserClass user;
    private final RecordReader<Object, Writable> reader;
    private final SerDe.Decoder decoder;
    private final Object key;
    private final Writable value;
    private final Records records = new Records();
    private final TextBuffer bytes = new TextBuffer();
    private boolean ended;

    Rows(UserClass user, RecordReader<Object, Writable> reader, SerDe.Decoder decoder) {
      this.user = user;
      this.reader = reader;
      this.decoder = decoder;
      this.key = reader.createKey();
      this.value = reader.createValue();
    }

    @Override
    public List<@Nullable Vector> columns() {
      return decoder.columns();
    }

    @Override
    public int read() throws IOException {
      records.clear();
      bytes.clear();
      user.run(
          () -> {
            while (!ended && !records.isFull() && bytes.length() < BATCH_BYTES) {
              long offset = reader.getPos();
              int start = bytes.length();
              ended = !reader.next(key, value);
              if (ended) {
                break;
              } else if (decoder instanceof UserSerDe.Rows own) {
                own.decode(value, records.count());
              } else if (value instanceof BinaryComparable record) {
                bytes.append(record.getBytes(), 0, record.getLength());
              } else {
                throw new IOException(
                    "its records are "
                        + value.getClass().getName()
                        + ", which the table's SerDe does not read");
              }
              records.add(start, bytes.length(), offset);
            }
          });
      if (!(decoder instanceof UserSerDe.Rows)) {
        bytes.append(new byte[ByteSearch.PADDING]);
        records.setData(bytes.bytes());
        decoder.decode(records);
      }
      return records.count();
    }

    @Override
    public long blockOffset(int row) {
      return records.offset(row);
    }

    @Override
    public void close() {
      user.run(reader::close);
    }
  }
}
