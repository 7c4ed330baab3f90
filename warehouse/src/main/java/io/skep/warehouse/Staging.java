package io.skep.warehouse;

import io.skep.warehouse.fs.Location;
import java.util.concurrent.atomic.AtomicInteger;

/** A hidden directory of files that are not yet published. Closing deletes what is still in it. */
public final class Staging implements AutoCloseable {
  static final String PREFIX = ".skep-staging-";

  private final Location directory;
  private final Runnable release;
  private final AtomicInteger count = new AtomicInteger();

  Staging(Location directory, Runnable release) {
    this.directory = directory;
    this.release = release;
  }

  /** A name that no file has yet. Any thread may ask. */
  public Location newFile(String extension) {
    return directory.child("part-" + count.getAndIncrement() + extension);
  }

  public boolean contains(Location location) {
    return directory.contains(location);
  }

  @Override
  public void close() {
    release.run();
  }

  static boolean isStagingDirectory(Location location) {
    return location.name().startsWith(PREFIX);
  }
}
