package io.skep.engine.spark.ship;

import io.skep.core.code.HiveLibrary;
import io.skep.core.code.ScriptFiles;
import io.skep.core.code.UserCode;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serial;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkFiles;

/** Makes one query's parcels, on the driver, and sends the files that they name. */
public final class Shipper implements AutoCloseable {
  /** Stands for a script's files on the way. */
  private record ShippedFiles(Bundle files) implements Serializable {
    @Serial
    private Object readResolve() {
      return ScriptFiles.of(files.paths(), Path.of(SparkFiles.getRootDirectory()));
    }
  }

  private final SparkContext spark;
  private final Set<UserCode> codes = new HashSet<>();

  public Shipper(SparkContext spark) {
    this.spark = spark;
  }

  public <T extends Serializable> Parcel<T> pack(Class<T> kind, T contents) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Packing packing = new Packing(bytes)) {
      packing.writeObject(contents);
      packing.flush();
      Bundle library = packing.needsHive ? Bundle.send(HiveLibrary.classPath(), spark) : null;
      return new Parcel<>(kind, contents, bytes.toByteArray(), library);
    } catch (IOException e) {
      throw new SkepException(
          ErrorCode.IO_ERROR, "Cannot send the session's jars and files to Spark: " + e, e);
    }
  }

  /** Closes the class loaders that the driver itself has used. */
  @Override
  public void close() throws IOException {
    for (UserCode code : codes) {
      code.close();
    }
  }

  private final class Packing extends ObjectOutputStream {
    private boolean needsHive;

    Packing(OutputStream out) throws IOException {
      super(out);
      enableReplaceObject(true);
    }

    @Override
    protected Object replaceObject(Object part) throws IOException {
      needsHive |= HiveLibrary.owns(part.getClass().getName());
      return switch (part) {
        case UserCode code -> {
          codes.add(code);
          needsHive |= !code.classPath().isEmpty();
          yield new ShippedCode(Bundle.send(code.classPath(), spark));
        }
        case ScriptFiles files when !spark.isLocal() ->
            new ShippedFiles(Bundle.send(files.files(), spark));
        default -> part;
      };
    }
  }
}
