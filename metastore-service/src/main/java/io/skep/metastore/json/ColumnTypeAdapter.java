package io.skep.metastore.json;

import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Type;
import java.io.IOException;

/** Writes a column's type by Hive's name for it, refusing one that could not be read back. */
final class ColumnTypeAdapter extends TypeAdapter<Type> {
  @Override
  public void write(JsonWriter out, Type type) throws IOException {
    String name = type.toString();
    if (type.isComplex() && !Type.parse(name).toString().equals(name)) {
      throw new SkepException(
          ErrorCode.INVALID_OPERATION,
          "The type " + name + " has a field name that cannot be stored");
    }
    out.value(name);
  }

  @Override
  public Type read(JsonReader in) throws IOException {
    return Type.parse(in.nextString());
  }
}
