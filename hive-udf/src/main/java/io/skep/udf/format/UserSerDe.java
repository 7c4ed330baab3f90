package io.skep.udf.format;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Column;
import io.skep.core.type.StructType;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.formats.StorageFormats;
import io.skep.formats.serde.Records;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.OpenSplit;
import io.skep.udf.Inspectors;
import io.skep.udf.UserClass;
import io.skep.udf.ValueReader;
import io.skep.udf.ValueWriter;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.Deserializer;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.Serializer;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/** A user's SerDe, over the records of Skep's own text and SequenceFile readers and writers. */
final class UserSerDe implements SerDe {
  /** Decodes the records of one split, whoever has read them. */
  static final class Rows implements SerDe.Decoder {
    private final UserClass user;
    private final Deserializer deserializer;
    private final boolean binary;
    private final List<@Nullable Vector> columns = new ArrayList<>();
    private final List<@Nullable ValueWriter> writers = new ArrayList<>();

    private Rows(UserClass user, OpenSplit split)
        throws ReflectiveOperationException, SerDeException {
      this.user = user;
      this.deserializer = initialize(user, Deserializer.class, split.options());
      this.binary =
          deserializer instanceof Serializer serializer
              && serializer.getSerializedClass() == BytesWritable.class
              && !split
                  .spec()
                  .storage()
                  .format()
                  .inputFormat()
                  .equals(StorageFormats.TEXT.inputFormat());
      StructObjectInspector row = (StructObjectInspector) deserializer.getObjectInspector();
      List<Column> stored = Inspectors.columns(row);
      for (int column : split.spec().projection()) {
        boolean present = column < stored.size();
        columns.add(present ? Vector.create(stored.get(column).type(), Batch.CAPACITY) : null);
        writers.add(
            present ? ValueWriter.ofField(row, row.getAllStructFieldRefs().get(column)) : null);
      }
    }

    @Override
    public List<@Nullable Vector> columns() {
      return columns;
    }

    @Override
    public void decode(Records records) {
      user.run(
          () -> {
            for (int row = 0; row < records.count(); row++) {
              byte[] bytes =
                  Arrays.copyOfRange(records.data(), records.start(row), records.end(row));
              decode(binary ? new BytesWritable(bytes) : new Text(bytes), row);
            }
          });
    }

    void decode(Writable record, int row) throws SerDeException {
      Object decoded = deserializer.deserialize(record);
      for (int i = 0; i < writers.size(); i++) {
        ValueWriter writer = writers.get(i);
        if (writer != null) {
          writer.write(decoded, requireNonNull(columns.get(i)), row);
        }
      }
    }
  }

  @Override
  public Rows decoder(OpenSplit split) {
    UserClass user = userClass(split.options());
    return user.call(() -> new Rows(user, split));
  }

  @Override
  public SerDe.Encoder encoder(FormatOptions options, boolean lines) {
    UserClass user = userClass(options);
    Serializer serializer = user.call(() -> initialize(user, Serializer.class, options));
    StructType type =
        new StructType(
            options.columns().stream()
                .map(column -> new StructType.Field(column.name(), column.type()))
                .toList());
    ObjectInspector inspector = Inspectors.of(type);
    ValueReader[] readers = ValueReader.of(type.fieldTypes());
    return (batch, row, out) ->
        user.run(
            () -> {
              if (!(serializer.serialize(
                      Arrays.asList(ValueReader.readRow(readers, batch, row)), inspector)
                  instanceof BinaryComparable record)) {
                throw new SerDeException("its records are neither Text nor BytesWritable");
              }
              out.append(record.getBytes(), 0, record.getLength());
            });
  }

  @Override
  public boolean readsAnyColumns() {
    return false;
  }

  /** As in Hive, the columns are whatever the SerDe says that they are. */
  @Override
  public List<Column> define(FormatOptions options) {
    UserClass user = userClass(options);
    return user
        .call(
            () ->
                Inspectors.columns(
                    initialize(user, Deserializer.class, options).getObjectInspector()))
        .stream()
        .map(
            column ->
                options.columns().stream()
                    .filter(
                        declared ->
                            declared.name().equals(column.name())
                                && declared.type().equals(column.type()))
                    .findFirst()
                    .orElse(column))
        .toList();
  }

  private static UserClass userClass(FormatOptions options) {
    return new UserClass(options.storage().format().serde(), options.code());
  }

  /** Hive 4 changed the method that sets a SerDe up, so it is found by what the class has. */
  private static <T> T initialize(UserClass user, Class<T> kind, FormatOptions options)
      throws ReflectiveOperationException, SerDeException {
    T serde = user.create(kind);
    Configuration configuration = user.configuration(options.settings());
    Properties properties = properties(options);
    Optional<Method> older =
        Stream.of(serde.getClass().getMethods())
            .filter(
                method ->
                    method.getName().equals("initialize")
                        && Arrays.equals(
                            method.getParameterTypes(),
                            new Class<?>[] {Configuration.class, Properties.class}))
            .findFirst();
    if (serde instanceof AbstractSerDe newer) {
      newer.initialize(configuration, properties, null);
    }
    if (older.isPresent()) {
      older.get().invoke(serde, configuration, properties);
    }
    return serde;
  }

  /** A table's description, under the keys that Hive gives a SerDe. */
  static Properties properties(FormatOptions options) {
    Properties properties = new Properties();
    properties.putAll(options.storage().format().serdeProperties());
    properties.putAll(options.table().properties());
    List<Column> columns = options.columns();
    properties.setProperty("name", options.table().name().toString());
    properties.setProperty("location", options.storage().location());
    properties.setProperty("serialization.lib", options.storage().format().serde());
    properties.setProperty("column.name.delimiter", ",");
    properties.setProperty(
        "columns", columns.stream().map(Column::name).collect(Collectors.joining(",")));
    properties.setProperty(
        "columns.types",
        columns.stream().map(column -> column.type().toString()).collect(Collectors.joining(":")));
    properties.setProperty(
        "columns.comments",
        columns.stream()
            .map(column -> Objects.toString(column.comment(), ""))
            .collect(Collectors.joining("\0")));
    return properties;
  }
}
