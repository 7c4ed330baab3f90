package io.skep.metastore.json;

import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Storage;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes a list of partitions with each one's columns and format left out where they are those of
 * the one before, which is nearly always. Read back, such partitions share them in memory too.
 */
final class PartitionListAdapter implements TypeAdapterFactory {
  private static final TypeToken<List<Partition>> PARTITIONS = new TypeToken<>() {};

  private record Entry(
      List<String> values,
      String location,
      @Nullable Storage storage,
      Map<String, String> properties,
      long second,
      int nano) {}

  @Override
  @SuppressWarnings("unchecked") // T is a list of partitions.
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> token) {
    return token.equals(PARTITIONS) ? (TypeAdapter<T>) adapter(gson.getAdapter(Entry.class)) : null;
  }

  private static TypeAdapter<List<Partition>> adapter(TypeAdapter<Entry> entries) {
    return new TypeAdapter<>() {
      @Override
      public void write(JsonWriter out, List<Partition> partitions) throws IOException {
        Storage last = null;
        out.beginArray();
        for (Partition partition : partitions) {
          Storage shared = partition.storage().withLocation("");
          Instant created = partition.created();
          entries.write(
              out,
              new Entry(
                  partition.values(),
                  partition.storage().location(),
                  shared.equals(last) ? null : shared,
                  partition.properties(),
                  created.getEpochSecond(),
                  created.getNano()));
          last = shared;
        }
        out.endArray();
      }

      @Override
      public List<Partition> read(JsonReader in) throws IOException {
        List<Partition> partitions = new ArrayList<>();
        in.beginArray();
        while (in.hasNext()) {
          Entry entry = entries.read(in);
          Storage storage =
              Objects.requireNonNullElseGet(entry.storage(), () -> partitions.getLast().storage());
          partitions.add(
              new Partition(
                  entry.values(),
                  storage.withLocation(entry.location()),
                  entry.properties(),
                  Instant.ofEpochSecond(entry.second(), entry.nano())));
        }
        in.endArray();
        return partitions;
      }
    };
  }
}
