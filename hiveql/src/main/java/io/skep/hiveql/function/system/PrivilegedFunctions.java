package io.skep.hiveql.function.system;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.function.define.Family;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Functions that run Java code or read the server's files. None is deterministic, so none runs
 * while a statement is only being compiled.
 */
public final class PrivilegedFunctions extends Family {
  public PrivilegedFunctions() {
    super("Java methods and files");
    define(
            "reflect(string class, string method[, primitive argument, ...]) -> string",
            "java_method")
        .summary(
            "Calls a Java method, on a new instance unless it is static, and gives its result as text.")
        .example("reflect('java.net.URLDecoder', 'decode', 'a%20b', 'UTF-8')", "a b")
        .bind(
            call ->
                call.result()
                    .nondeterministic()
                    .seeingNulls()
                    .perThread(JavaMethods::staticCaller));
    define("reflect2(primitive value, string method[, primitive argument, ...])")
        .summary("Calls a Java method of the value itself, and gives its result in its own type.")
        .example("reflect2('bee', 'length')", "3")
        .bind(JavaMethods::instanceCall);
    define("in_file(string line, string path) -> boolean")
        .summary("Whether a file on the server has this line.")
        .example("in_file(null, '/etc/hostname')", "NULL")
        .bind(
            call ->
                call.result()
                    .nondeterministic()
                    .writes(
                        row ->
                            row.setBoolean(
                                row.compiled(1, PrivilegedFunctions::lines)
                                    .contains(row.getString(0)))));
  }

  private static Set<String> lines(String path) {
    try {
      return Files.readString(Path.of(path))
          .replaceFirst("^\\uFEFF", "")
          .lines()
          .collect(Collectors.toSet());
    } catch (IOException | InvalidPathException e) {
      throw new SkepException(
          ErrorCode.IO_ERROR, "in_file cannot read '" + path + "' as UTF-8 text", e);
    }
  }
}
