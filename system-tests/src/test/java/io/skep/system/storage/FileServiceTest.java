package io.skep.system.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.settings.Settings;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Globs;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.DataFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the warehouse relies on, on each kind of file system. */
class FileServiceTest {
  @TempDir Path directory;

  @Test
  void localDisk() throws IOException {
    check(TestStore.Kind.LOCAL);
  }

  @Test
  @Tag("ci")
  void hdfs() throws IOException {
    check(TestStore.Kind.HDFS);
  }

  @Test
  @Tag("ci")
  void s3() throws IOException {
    check(TestStore.Kind.S3);
  }

  private void check(TestStore.Kind kind) throws IOException {
    try (TestStore store = TestStore.start(kind, directory);
        FileService files = FileService.create(new Settings(store.settings()))) {
      Location top = files.resolve(store.root() + "//t/./");
      Location odd = top.child("k=a%2Fb 中").child("000000_0");
      write(files, odd, "0123456789");
      write(files, top.child("_hidden"), "x");

      assertThat(top.text()).isEqualTo(store.root() + "/t");
      assertThat(DataFiles.list(files, top)).extracting(FileEntry::location).containsExactly(odd);
      assertThat(files.list(odd)).extracting(FileEntry::size).containsExactly(10L);
      assertThat(files.list(top.child("absent"))).isEmpty();
      assertThat(Globs.find(files, top.child("k=*").child("00000{0,1}_?")))
          .extracting(FileEntry::location)
          .containsExactly(odd);
      assertThat(readFrom(files, odd, 7)).isEqualTo("789");

      Location moved = top.child("moved");
      files.move(odd, moved);
      write(files, odd, "other");
      assertThatThrownBy(() -> files.move(odd, moved)).isInstanceOf(IOException.class);
      assertThatThrownBy(() -> write(files, moved, "again")).isInstanceOf(IOException.class);
      assertThat(readFrom(files, moved, 0)).isEqualTo("0123456789");

      // On S3 a file this large is uploaded and copied in parts.
      write(files, top.child("large"), "x".repeat(11 << 20) + "end");
      files.move(top.child("large"), top.child("larger"));
      assertThat(readFrom(files, top.child("larger"), 11 << 20)).isEqualTo("end");

      ByteArrayOutputStream printed = new ByteArrayOutputStream();
      files.shell(List.of("-cat", moved.text()), printed);
      assertThat(printed.toString(UTF_8)).isEqualTo("0123456789");
      assertThatThrownBy(() -> files.shell(List.of("-cat", top + "/absent"), printed))
          .hasMessageContaining("absent");

      files.delete(top);
      files.delete(top);
      assertThat(files.stat(top)).isEmpty();
    }
  }

  private static void write(FileService files, Location file, String text) throws IOException {
    try (OutputStream out = files.create(file)) {
      out.write(text.getBytes(UTF_8));
    }
  }

  private static String readFrom(FileService files, Location file, long position)
      throws IOException {
    try (SeekableByteChannel channel = files.open(file)) {
      return new String(Channels.newInputStream(channel.position(position)).readAllBytes(), UTF_8);
    }
  }
}
