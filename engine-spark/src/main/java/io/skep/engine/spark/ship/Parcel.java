package io.skep.engine.spark.ship;

import io.skep.core.code.HiveLibrary;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A part of a plan on its way to an executor. It is serialized apart from Spark's task, whose class
 * loader knows nothing of users' functions, and is opened once their files have arrived.
 */
public final class Parcel<T extends Serializable> implements Serializable {
  private static final long serialVersionUID = 1;

  private final Class<T> kind;
  private final byte[] bytes;
  private final @Nullable Bundle hiveLibrary;
  private transient @Nullable T contents;

  Parcel(Class<T> kind, T contents, byte[] bytes, @Nullable Bundle hiveLibrary) {
    this.kind = kind;
    this.contents = contents;
    this.bytes = bytes;
    this.hiveLibrary = hiveLibrary;
  }

  public synchronized T open() {
    if (contents == null) {
      if (hiveLibrary != null) {
        HiveLibrary.loadFrom(hiveLibrary.paths());
      }
      try (ObjectInputStream in = HiveLibrary.objectInput(new ByteArrayInputStream(bytes))) {
        contents = kind.cast(in.readObject());
      } catch (IOException | ClassNotFoundException e) {
        throw new IllegalStateException("Cannot read a " + kind.getSimpleName(), e);
      }
    }
    return contents;
  }
}
