package io.skep.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.cli.shell.output.Visible;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;

/**
 * Where the shell writes: results to {@code out}, and everything else to {@code err}.
 *
 * @param showsResults whether results go to a terminal, and not to a file or a pipe
 */
record Screen(PrintWriter out, PrintWriter err, boolean showsResults) {
  static Screen standard() {
    Writer out = new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8);
    return new Screen(
        new PrintWriter(new BufferedWriter(out, 1 << 16)),
        new PrintWriter(System.err, true, UTF_8),
        isTerminal(1));
  }

  static boolean hasKeyboard() {
    return isTerminal(0);
  }

  /** Writes a message, which may quote data, in a form that cannot steer the terminal. */
  void note(String message) {
    out.flush();
    message.lines().map(line -> Visible.of(line.replace('\t', ' '))).forEach(err::println);
  }

  void flush() {
    out.flush();
    err.flush();
  }

  /** Asked of the C library, as the JDK answers only for input and output together. */
  private static boolean isTerminal(int descriptor) {
    Linker linker = Linker.nativeLinker();
    MethodHandle isatty =
        linker.downcallHandle(
            linker.defaultLookup().findOrThrow("isatty"),
            FunctionDescriptor.of(ValueLayout.JAVA_INT, ValueLayout.JAVA_INT));
    try {
      return (int) isatty.invokeExact(descriptor) == 1;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }
}
