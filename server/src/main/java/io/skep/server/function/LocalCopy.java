package io.skep.server.function;

import io.skep.core.catalog.StoredFunction;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Locale;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.hadoop.fs.FileUtil;

/**
 * A resource as it was when it was copied to the server's disk. An archive is unpacked.
 *
 * @param path has the name by which scripts know the resource
 */
record LocalCopy(FileEntry source, Path path) {
  /** Copies a file or a directory into a new directory. */
  static LocalCopy make(
      FileEntry source,
      StoredFunction.ResourceKind kind,
      String name,
      Path directory,
      FileService files) {
    Path target = directory.resolve(name);
    FileErrors.run(
        "add",
        source.location(),
        () -> {
          Files.createDirectories(directory);
          if (kind == StoredFunction.ResourceKind.ARCHIVE) {
            Path packed = directory.resolve("packed-" + name + "-" + source.location().name());
            copy(source, packed, files);
            unpack(packed, target);
            Files.delete(packed);
          } else {
            copy(source, target, files);
          }
          if (kind == StoredFunction.ResourceKind.JAR && !source.directory()) {
            checkJar(target);
          }
        });
    return new LocalCopy(source, target);
  }

  private static void copy(FileEntry source, Path target, FileService files) throws IOException {
    if (source.directory()) {
      Files.createDirectory(target);
      for (FileEntry child : files.list(source.location())) {
        copy(child, target.resolve(child.location().name()), files);
      }
    } else {
      files.copy(source.location(), Location.of(target));
      // A script may be named as the command itself, and HDFS and S3 keep no such permission.
      Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rwx------"));
    }
  }

  private static void checkJar(Path jar) throws IOException {
    try {
      new ZipFile(jar.toFile()).close();
    } catch (ZipException e) {
      throw new IOException("it is not a jar, or is damaged (" + e.getMessage() + ")", e);
    }
  }

  private static void unpack(Path archive, Path target) throws IOException {
    String name = archive.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".zip") || name.endsWith(".jar")) {
      FileUtil.unZip(archive.toFile(), target.toFile());
    } else if (name.endsWith(".tar") || name.endsWith(".tar.gz") || name.endsWith(".tgz")) {
      FileUtil.unTar(archive.toFile(), target.toFile());
    } else {
      throw new IOException("an archive's name must end in .zip, .jar, .tar, .tar.gz or .tgz");
    }
  }
}
