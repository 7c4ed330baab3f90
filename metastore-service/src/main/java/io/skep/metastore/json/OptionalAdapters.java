package io.skep.metastore.json;

import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.lang.reflect.ParameterizedType;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes an {@code Optional} as a list of no or one element. */
final class OptionalAdapters implements TypeAdapterFactory {
  @Override
  @SuppressWarnings("unchecked") // T is an Optional.
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> token) {
    if (token.getRawType() != Optional.class
        || !(token.getType() instanceof ParameterizedType optional)) {
      return null;
    }
    java.lang.reflect.Type list =
        TypeToken.getParameterized(List.class, optional.getActualTypeArguments()).getType();
    return (TypeAdapter<T>)
        new TypeAdapter<Optional<?>>() {
          @Override
          public void write(JsonWriter out, Optional<?> value) {
            gson.toJson(value.stream().toList(), list, out);
          }

          @Override
          public Optional<?> read(JsonReader in) {
            List<?> elements = gson.fromJson(in, list);
            return elements.stream().findFirst();
          }
        };
  }
}
