package io.skep.metastore.json;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a member of a sealed interface as an object whose one key is the member's name. */
final class SealedAdapters implements TypeAdapterFactory {
  @Override
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> token) {
    Class<?> sealed = token.getRawType();
    if (!sealed.isInterface() || !sealed.isSealed() || sealed == io.skep.core.type.Type.class) {
      return null;
    }
    Map<String, Class<?>> members =
        Arrays.stream(sealed.getPermittedSubclasses())
            .collect(Collectors.toMap(Class::getSimpleName, member -> member));
    return new TypeAdapter<T>() {
      @Override
      public void write(JsonWriter out, T value) throws IOException {
        out.beginObject().name(value.getClass().getSimpleName());
        gson.toJson(value, value.getClass(), out);
        out.endObject();
      }

      @Override
      public T read(JsonReader in) throws IOException {
        in.beginObject();
        String name = in.nextName();
        Class<?> member = members.get(name);
        if (member == null) {
          throw new JsonParseException("Unknown kind of " + sealed.getSimpleName() + ": " + name);
        }
        T value = gson.fromJson(in, (java.lang.reflect.Type) member);
        in.endObject();
        return value;
      }
    }.nullSafe();
  }
}
