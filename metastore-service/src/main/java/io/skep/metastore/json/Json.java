package io.skep.metastore.json;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.TypeAdapter;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The one encoding of the catalog's records, both in the database and between Skep's processes.
 * Components go by their names, so renaming one needs a migration.
 */
public final class Json {
  private static final Gson GSON =
      new GsonBuilder()
          .disableHtmlEscaping()
          .enableComplexMapKeySerialization()
          .serializeSpecialFloatingPointValues()
          .registerTypeAdapter(Instant.class, asText(Instant::parse))
          .registerTypeAdapter(Duration.class, asText(Duration::parse))
          .registerTypeAdapterFactory(new SealedAdapters())
          .registerTypeAdapterFactory(new OptionalAdapters())
          .registerTypeAdapterFactory(new PartitionListAdapter())
          .registerTypeHierarchyAdapter(io.skep.core.type.Type.class, new ColumnTypeAdapter())
          .create();

  private Json() {}

  public static String write(Object value) {
    return GSON.toJson(value);
  }

  /** Writes a value as its declared type, which a member of a sealed type needs. */
  public static String write(@Nullable Object value, java.lang.reflect.Type type) {
    return GSON.toJson(value, type);
  }

  public static <T> T read(String text, Class<T> type) {
    return GSON.fromJson(text, type);
  }

  public static <T> T read(String text, TypeToken<T> type) {
    return GSON.fromJson(text, type);
  }

  public static <T> List<T> readList(String text, Class<T> element) {
    return GSON.fromJson(text, TypeToken.getParameterized(List.class, element).getType());
  }

  private static <T> TypeAdapter<T> asText(Function<String, T> parser) {
    return new TypeAdapter<T>() {
      @Override
      public void write(JsonWriter out, T value) throws IOException {
        out.value(String.valueOf(value));
      }

      @Override
      public T read(JsonReader in) throws IOException {
        return parser.apply(in.nextString());
      }
    }.nullSafe();
  }
}
