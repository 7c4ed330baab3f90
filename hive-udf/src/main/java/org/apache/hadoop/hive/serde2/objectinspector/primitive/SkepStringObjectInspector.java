package org.apache.hadoop.hive.serde2.objectinspector.primitive;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.hadoop.io.Text;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/**
 * The inspector of a function's string argument. It gives the same String as Hive's does, without
 * the decoder and the buffers of {@link Text#toString}, which take longer than many functions.
 *
 * <p>Functions cast their inspectors to the superclass, whose constructor only this package sees.
 */
@NullMarked
public final class SkepStringObjectInspector extends WritableStringObjectInspector {
  public static final SkepStringObjectInspector INSTANCE = new SkepStringObjectInspector();

  private SkepStringObjectInspector() {}

  @Override
  public @Nullable String getPrimitiveJavaObject(@Nullable Object value) {
    if (value == null) {
      return null;
    }
    Text text = (Text) value;
    return new String(text.getBytes(), 0, text.getLength(), UTF_8);
  }
}
