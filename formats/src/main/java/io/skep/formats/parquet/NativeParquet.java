package io.skep.formats.parquet;

import static java.util.Objects.requireNonNull;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.StorageFormat;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.formats.ReadSpec;
import io.skep.formats.evolve.ScalarConverters;
import io.skep.formats.io.FileFailures;
import io.skep.formats.parquet.ParquetField.Leaf;
import io.skep.formats.parquet.ParquetField.Repeated;
import io.skep.formats.parquet.ParquetField.Struct;
import io.skep.warehouse.fs.FileEntry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.SchemaElement;
import org.jspecify.annotations.Nullable;

/**
 * Tells from files' footers whether an engine's own Parquet reader gives Hive's values. An instance
 * serves one scan, on any number of threads.
 */
public final class NativeParquet {
  private static final FooterDigests DIGESTS = new FooterDigests();

  /**
   * What a footer shows.
   *
   * @param layout present if the engine's reader is exact. Files with equal layouts can be read by
   *     one call
   */
  public record Summary(long rows, Optional<Layout> layout) {}

  /**
   * How to take the projected columns from a file: by name, then cast to the table's type. The cast
   * only widens, except that a CHAR or VARCHAR column is still to be cut to its length and a CHAR
   * stripped of trailing spaces. A TIMESTAMP is whole microseconds.
   *
   * @param names the file's name for each projected column; empty where it has none, for NULL
   * @param columns the names of all the file's columns, in lower case
   * @param schema stands for the file's whole schema
   */
  public record Layout(List<Optional<String>> names, Set<String> columns, Object schema) {}

  private record Kind(FooterDigests.Traits traits, List<Column> columns, StorageFormat format) {}

  private final Map<Kind, Optional<Layout>> layouts = new ConcurrentHashMap<>();

  /** Inspects a file that is not empty. A damaged one is an error that names the file. */
  public Summary inspect(FileEntry file, ReadSpec spec) {
    try {
      FooterDigests.Digest digest = DIGESTS.get(file, spec.files());
      Kind kind = new Kind(digest.traits(), spec.storage().columns(), spec.storage().format());
      return new Summary(
          digest.rows(), layouts.computeIfAbsent(kind, _ -> layout(digest.traits(), spec)));
    } catch (IOException | RuntimeException e) {
      throw FileFailures.reading(file.location(), e);
    }
  }

  private static Optional<Layout> layout(FooterDigests.Traits traits, ReadSpec spec) {
    Footer footer = traits.footer;
    List<SchemaNode> nodes = footer.root().children();
    Set<String> columns =
        nodes.stream()
            .map(node -> node.name().toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    if (columns.size() < nodes.size()) {
      return Optional.empty();
    }
    boolean hybrid = WriterClock.of(footer, spec.task().settings()).hybridDays();
    List<@Nullable ParquetField> fields = footer.project(spec);
    List<Optional<String>> names = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      ParquetField field = fields.get(i);
      Type wanted = spec.table().storage().columns().get(spec.projection().get(i)).type();
      if (field != null
          && !isExact(field, wanted.isText() ? Primitive.STRING : wanted, traits, hybrid)) {
        return Optional.empty();
      }
      names.add(field == null ? Optional.empty() : Optional.of(field.node().name()));
    }
    return Optional.of(new Layout(names, columns, requireNonNull(footer.metadata().getSchema())));
  }

  private static boolean isExact(
      ParquetField field, Type wanted, FooterDigests.Traits traits, boolean hybrid) {
    return switch (field) {
      case Leaf leaf -> widens(leaf, wanted) && chunksAreExact(leaf, traits, hybrid);
      case Struct struct ->
          wanted instanceof StructType type
              && struct.fields().stream()
                  .map(ParquetField::node)
                  .toList()
                  .equals(struct.node().children())
              && struct.type().equals(type)
              && allExact(struct.fields(), traits, hybrid);
      case Repeated repeated ->
          repeated.standard()
              && repeated.type().equals(wanted)
              && allExact(repeated.children(), traits, hybrid);
    };
  }

  private static boolean allExact(
      List<ParquetField> fields, FooterDigests.Traits traits, boolean hybrid) {
    return fields.stream().allMatch(field -> isExact(field, field.type(), traits, hybrid));
  }

  private static boolean widens(Leaf leaf, Type wanted) {
    SchemaElement element = leaf.node().element();
    ConvertedType annotation = element.getConverted_type();
    boolean unannotated = annotation == null && !element.isSetLogicalType();
    Type stored = leaf.type();
    return switch (leaf.meaning()) {
      case SIGNED ->
          (unannotated || (annotation != null && annotation.name().startsWith("INT_")))
              && ScalarConverters.widens(stored, wanted);
      case FLOATING, DECIMAL -> ScalarConverters.widens(stored, wanted);
      case DATE -> annotation == ConvertedType.DATE && wanted == Primitive.DATE;
      case TEXT -> annotation == ConvertedType.UTF8 && wanted == Primitive.STRING;
      case BYTES -> unannotated;
      case MILLIS, MICROS -> wanted == Primitive.TIMESTAMP && !FieldBinder.isInstant(element);
      case UNSIGNED, INT96, NANOS -> false;
    };
  }

  private static boolean chunksAreExact(Leaf leaf, FooterDigests.Traits traits, boolean hybrid) {
    int column = leaf.node().column();
    return !traits.rareCodecs.contains(column) && !(hybrid && traits.earlyDays.contains(column));
  }
}
