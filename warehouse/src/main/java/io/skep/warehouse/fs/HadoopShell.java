package io.skep.warehouse.fs;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.shell.Command;
import org.apache.hadoop.fs.shell.CommandFactory;
import org.apache.hadoop.fs.shell.FsCommand;

/** Hadoop's own shell commands, each with streams of its own in place of the process's. */
final class HadoopShell {
  private static final int EXCERPT_BYTES = 1024;

  /** The local disk without checksum files, which would go stale when Skep replaces a file. */
  static final class PlainDisk extends LocalFileSystem {
    PlainDisk() {
      super.setWriteChecksum(false);
      super.setVerifyChecksum(false);
    }

    @Override
    public void setWriteChecksum(boolean write) {}

    @Override
    public void setVerifyChecksum(boolean verify) {}
  }

  private final Configuration configuration;
  private final FileService files;

  HadoopShell(Configuration shared, FileService files) {
    this.configuration = new Configuration(shared);
    this.files = files;
    configuration.set("fs.file.impl", PlainDisk.class.getName());
    configuration.setBoolean("fs.file.impl.disable.cache", true);
  }

  void run(List<String> words, OutputStream output) {
    CommandFactory factory = new CommandFactory(configuration);
    FsCommand.registerCommands(factory);
    String name = words.isEmpty() ? "" : words.getFirst();
    Command command = factory.getInstance(name);
    if (command == null) {
      throw failure(
          "Unknown command '"
              + name
              + "'. The commands are "
              + String.join(" ", factory.getNames()));
    }
    List<String> arguments = words.subList(1, words.size());
    if (arguments.contains("-")) {
      throw failure("There is no standard input to read from. Name a file in place of -");
    }
    if (name.equals("-head") || name.equals("-tail")) {
      excerpt(name, arguments, output);
      return;
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    command.out = new PrintStream(output, false, UTF_8);
    command.err = new PrintStream(errors, true, UTF_8);
    int status;
    try {
      status = command.run(arguments.toArray(String[]::new));
    } catch (IllegalArgumentException e) {
      throw failure(e.getMessage() + ". Usage: dfs " + command.getUsage());
    }
    command.out.flush();
    if (status != 0) {
      String text = errors.toString(UTF_8).strip();
      throw failure(
          text.isEmpty() ? String.join(" ", words) + " ended with status " + status : text);
    }
  }

  /** Hadoop's own two commands print to the process's output whatever stream they are given. */
  private void excerpt(String name, List<String> arguments, OutputStream output) {
    if (arguments.size() != 1) {
      throw failure("Usage: dfs " + name + " <file>");
    }
    Location file = files.resolve(arguments.getFirst());
    try (SeekableByteChannel channel = files.open(file)) {
      channel.position(name.equals("-head") ? 0 : Math.max(0, channel.size() - EXCERPT_BYTES));
      output.write(Channels.newInputStream(channel).readNBytes(EXCERPT_BYTES));
    } catch (IOException e) {
      throw FileErrors.cannot("read", file, e);
    }
  }

  private static SkepException failure(String message) {
    return new SkepException(ErrorCode.FILE_COMMAND_FAILED, "dfs: " + message);
  }
}
