package io.skep.formats.avro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.skep.core.catalog.Column;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.ArrayType;
import io.skep.core.type.CharType;
import io.skep.core.type.DecimalType;
import io.skep.core.type.MapType;
import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import io.skep.core.type.Type;
import io.skep.core.type.UnionType;
import io.skep.core.type.VarcharType;
import io.skep.formats.spi.FileKind;
import io.skep.formats.spi.FormatOptions;
import io.skep.warehouse.fs.FileService;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.channels.Channels;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.JsonProperties;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/** Maps Avro's schemas to Hive's types and back, as Hive's AvroSerDe does. */
final class AvroSchemas {
  private static final String LITERAL = "avro.schema.literal";
  private static final String URL = "avro.schema.url";
  private static final String LOGICAL_TYPE = "logicalType";
  private static final String MAX_LENGTH = "maxLength";
  private static final int MAX_SCHEMA_SIZE = 16 << 20;

  private int records;

  private AvroSchemas() {}

  /** The schema that a table's properties give, if they give one. */
  static Optional<Schema> declared(FormatOptions options, FileService files) {
    Optional<String> literal = options.find(LITERAL).filter(text -> !text.equals("none"));
    if (literal.isPresent()) {
      try {
        return Optional.of(parse(literal.get()));
      } catch (AvroRuntimeException | IllegalArgumentException e) {
        throw options.invalid(LITERAL, String.valueOf(e.getMessage()));
      }
    }
    return options
        .find(URL)
        .filter(text -> !text.equals("none"))
        .map(url -> read(url, options, files));
  }

  private static Schema read(String url, FormatOptions options, FileService files) {
    try (InputStream in = Channels.newInputStream(files.open(files.resolve(url)))) {
      return parse(new String(in.readNBytes(MAX_SCHEMA_SIZE), UTF_8));
    } catch (IOException _) {
      throw options.invalid(URL, "the file cannot be read");
    } catch (AvroRuntimeException | IllegalArgumentException _) {
      // The parser's message would show what is in the file.
      throw options.invalid(URL, "the file is not the Avro schema of a record");
    }
  }

  private static Schema parse(String text) {
    Schema schema = new Schema.Parser().setValidateDefaults(false).parse(text);
    if (schema.getType() != Schema.Type.RECORD) {
      throw new IllegalArgumentException("the schema must be a record");
    }
    return schema;
  }

  static List<Column> columns(Schema record) {
    return record.getFields().stream()
        .map(
            field ->
                new Column(
                    field.name().toLowerCase(Locale.ROOT), type(field.schema()), field.doc()))
        .toList();
  }

  static Type type(Schema schema) {
    return type(schema, new HashSet<>());
  }

  private static Type type(Schema schema, Set<String> enclosing) {
    String logical = logicalType(schema);
    return switch (schema.getType()) {
      case NULL -> Primitive.VOID;
      case BOOLEAN -> Primitive.BOOLEAN;
      case INT -> logical.equals("date") ? Primitive.DATE : Primitive.INT;
      case LONG -> ticksPerSecond(schema) > 0 ? Primitive.TIMESTAMP : Primitive.BIGINT;
      case FLOAT -> Primitive.FLOAT;
      case DOUBLE -> Primitive.DOUBLE;
      case ENUM -> Primitive.STRING;
      case STRING ->
          switch (logical) {
            case "char" -> new CharType(number(schema, MAX_LENGTH));
            case "varchar" -> new VarcharType(number(schema, MAX_LENGTH));
            default -> Primitive.STRING;
          };
      case BYTES, FIXED ->
          logical.equals("decimal")
              ? new DecimalType(number(schema, "precision"), number(schema, "scale"))
              : Primitive.BINARY;
      case ARRAY -> new ArrayType(type(schema.getElementType(), enclosing));
      case MAP -> new MapType(Primitive.STRING, type(schema.getValueType(), enclosing));
      case UNION -> {
        List<Type> types = branches(schema).stream().map(each -> type(each, enclosing)).toList();
        yield types.size() > 1
            ? new UnionType(types)
            : types.stream().findFirst().orElse(Primitive.VOID);
      }
      case RECORD -> struct(schema, enclosing);
    };
  }

  private static Type struct(Schema record, Set<String> enclosing) {
    if (!enclosing.add(record.getFullName())) {
      throw new SkepException(
          ErrorCode.NOT_SUPPORTED,
          "The Avro record " + record.getName() + " holds itself, and Hive has no such type");
    }
    List<StructType.Field> fields =
        record.getFields().stream()
            .map(
                field ->
                    new StructType.Field(
                        field.name().toLowerCase(Locale.ROOT), type(field.schema(), enclosing)))
            .toList();
    enclosing.remove(record.getFullName());
    return new StructType(fields);
  }

  /** A union's branches, less the null. */
  static List<Schema> branches(Schema union) {
    return union.getTypes().stream().filter(each -> each.getType() != Schema.Type.NULL).toList();
  }

  /** Zero for a long that is not a timestamp. */
  static long ticksPerSecond(Schema schema) {
    return switch (logicalType(schema)) {
      case "timestamp-millis", "local-timestamp-millis" -> 1_000;
      case "timestamp-micros", "local-timestamp-micros" -> 1_000_000;
      case "timestamp-nanos", "local-timestamp-nanos" -> 1_000_000_000;
      default -> 0;
    };
  }

  static String logicalType(Schema schema) {
    return requireNonNullElse(schema.getProp(LOGICAL_TYPE), "").toLowerCase(Locale.ROOT);
  }

  private static int number(Schema schema, String property) {
    return Integer.parseInt(String.valueOf(requireNonNullElse(schema.getObjectProp(property), 0)));
  }

  /** The schema of a table that gives none. Every value may be NULL. */
  static Schema derive(FormatOptions options) {
    try {
      AvroSchemas schemas = new AvroSchemas();
      List<Schema.Field> fields =
          options.columns().stream()
              .map(each -> schemas.field(each.name(), each.type(), each.comment()))
              .toList();
      String name = options.table().name().table().replaceAll("\\W|^(?=\\d)", "_");
      return Schema.createRecord(name, null, null, false, fields);
    } catch (AvroRuntimeException e) {
      throw new SkepException(
          ErrorCode.NOT_SUPPORTED,
          "Avro cannot hold the columns of table " + options.table().name() + ": " + e.getMessage(),
          e);
    }
  }

  private Schema.Field field(String name, Type type, @Nullable String comment) {
    return new Schema.Field(name, nullable(type), comment, JsonProperties.NULL_VALUE);
  }

  private Schema nullable(Type type) {
    Schema none = Schema.create(Schema.Type.NULL);
    if (type == Primitive.VOID) {
      return none;
    }
    List<Type> types = type instanceof UnionType union ? union.alternatives() : List.of(type);
    return Schema.createUnion(
        Stream.concat(Stream.of(none), types.stream().map(this::schema)).toList());
  }

  private Schema schema(Type type) {
    return switch (type) {
      case Primitive primitive -> primitive(primitive);
      case CharType(int length) -> logical(Schema.Type.STRING, "char", Map.of(MAX_LENGTH, length));
      case VarcharType(int length) ->
          logical(Schema.Type.STRING, "varchar", Map.of(MAX_LENGTH, length));
      case DecimalType(int precision, int scale) ->
          logical(Schema.Type.BYTES, "decimal", Map.of("precision", precision, "scale", scale));
      case ArrayType array -> Schema.createArray(nullable(array.element()));
      case MapType map when map.key() == Primitive.STRING ->
          Schema.createMap(nullable(map.value()));
      case StructType struct ->
          Schema.createRecord(
              "record_" + records++,
              null,
              null,
              false,
              struct.fields().stream().map(each -> field(each.name(), each.type(), null)).toList());
      case MapType _, UnionType _ -> throw FileKind.AVRO.cannotHold(type);
    };
  }

  private static Schema primitive(Primitive type) {
    return switch (type) {
      case BOOLEAN -> Schema.create(Schema.Type.BOOLEAN);
      case TINYINT, SMALLINT, INT -> Schema.create(Schema.Type.INT);
      case BIGINT -> Schema.create(Schema.Type.LONG);
      case FLOAT -> Schema.create(Schema.Type.FLOAT);
      case DOUBLE -> Schema.create(Schema.Type.DOUBLE);
      case STRING -> Schema.create(Schema.Type.STRING);
      case BINARY -> Schema.create(Schema.Type.BYTES);
      case DATE -> logical(Schema.Type.INT, "date", Map.of());
      case TIMESTAMP -> logical(Schema.Type.LONG, "timestamp-millis", Map.of());
      case VOID, TIMESTAMP_LOCAL_TZ, INTERVAL_YEAR_MONTH, INTERVAL_DAY_TIME ->
          throw FileKind.AVRO.cannotHold(type);
    };
  }

  private static Schema logical(
      Schema.Type physical, String name, Map<String, Integer> properties) {
    Schema schema = Schema.create(physical);
    schema.addProp(LOGICAL_TYPE, name);
    new TreeMap<>(properties).forEach(schema::addProp);
    return schema;
  }
}
