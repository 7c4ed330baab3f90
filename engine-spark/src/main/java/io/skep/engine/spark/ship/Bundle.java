package io.skep.engine.spark.ship;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkFiles;
import org.jspecify.annotations.Nullable;

/**
 * Files that Spark unpacks on every executor. Spark never forgets an archive, so each is named by
 * its contents, and sessions that add the same files share one.
 *
 * @param archive null in local mode, where the files are at hand
 * @param entries the files' paths within the archive
 */
record Bundle(@Nullable String archive, List<String> entries) implements Serializable {
  private static final int MAX_REMEMBERED = 1000;
  private static final int OWNER_ONLY = 0b111_000_000;

  private record Version(Path path, FileTime modified) {}

  /** Spares a session's later queries from reading its files again. */
  private static final Map<List<Version>, Bundle> KNOWN = new HashMap<>();

  /** On the driver, sends these files and directories unless they have been sent. */
  static synchronized Bundle send(List<Path> paths, SparkContext spark) throws IOException {
    if (spark.isLocal() || paths.isEmpty()) {
      return new Bundle(null, paths.stream().map(Path::toString).toList());
    }
    List<Version> versions = new ArrayList<>();
    for (Path path : paths) {
      versions.add(new Version(path, Files.getLastModifiedTime(path)));
    }
    Bundle bundle = KNOWN.get(versions);
    if (bundle == null) {
      bundle = pack(paths, spark);
      if (KNOWN.size() == MAX_REMEMBERED) {
        KNOWN.clear();
      }
      KNOWN.put(versions, bundle);
    }
    return bundle;
  }

  /** Where the files are on this machine. */
  List<Path> paths() {
    Path top = Path.of(archive == null ? "" : SparkFiles.get(archive));
    return entries.stream().map(top::resolve).toList();
  }

  private static Bundle pack(List<Path> paths, SparkContext spark) throws IOException {
    List<String> entries =
        IntStream.range(0, paths.size())
            .mapToObj(i -> i + "/" + paths.get(i).getFileName())
            .toList();
    // The driver's working directory is its own, and goes when it ends.
    Path draft = Path.of("bundle.partial");
    MessageDigest digest = DigestUtils.getSha256Digest();
    GzipParameters stored = new GzipParameters();
    stored.setCompressionLevel(Deflater.NO_COMPRESSION);
    // Spark keeps files' permissions only from an archive whose name ends in tgz.
    try (OutputStream file = new BufferedOutputStream(Files.newOutputStream(draft));
        TarArchiveOutputStream tar =
            new TarArchiveOutputStream(
                new GzipCompressorOutputStream(new DigestOutputStream(file, digest), stored))) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      tar.setBigNumberMode(TarArchiveOutputStream.BIGNUMBER_POSIX);
      for (int i = 0; i < paths.size(); i++) {
        add(paths.get(i), entries.get(i), tar);
      }
    }
    Path archive = Path.of("skep-" + HexFormat.of().formatHex(digest.digest()) + ".tgz");
    if (Files.exists(archive)) {
      Files.delete(draft);
    } else {
      spark.addArchive(Files.move(draft, archive).toUri().toString());
    }
    return new Bundle(archive.toString(), entries);
  }

  private static void add(Path top, String name, TarArchiveOutputStream tar) throws IOException {
    try (Stream<Path> tree = Files.walk(top, FileVisitOption.FOLLOW_LINKS)) {
      for (Path path : tree.sorted().toList()) {
        boolean directory = Files.isDirectory(path);
        TarArchiveEntry entry =
            new TarArchiveEntry(
                Path.of(name).resolve(top.relativize(path)) + (directory ? "/" : ""));
        entry.setModTime(0);
        entry.setMode(OWNER_ONLY);
        entry.setSize(directory ? 0 : Files.size(path));
        tar.putArchiveEntry(entry);
        if (!directory) {
          Files.copy(path, tar);
        }
        tar.closeArchiveEntry();
      }
    }
  }
}
