package io.skep.cli;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What a command line asks for, whichever of Hive's program names it was run by.
 *
 * @param arguments for the shell, its options; otherwise a subcommand and what follows it
 */
record Invocation(boolean isShell, boolean asHiveCli, List<String> arguments) {
  static Invocation of(String program, List<String> arguments) {
    String first = arguments.isEmpty() ? "-" : arguments.getFirst();
    return switch (program.toLowerCase(Locale.ROOT)) {
      case "hive" ->
          first.equals("--service") && arguments.size() > 1
              ? service(arguments.get(1), arguments.subList(2, arguments.size()))
              : new Invocation(true, true, arguments);
      case "beeline" -> new Invocation(true, false, arguments);
      case "hiveserver2", "schematool", "hcat" -> service(program, arguments);
      default ->
          first.equals("shell")
              ? new Invocation(true, false, arguments.subList(1, arguments.size()))
              : new Invocation(first.startsWith("-"), false, arguments);
    };
  }

  private static Invocation service(String name, List<String> arguments) {
    String service = name.toLowerCase(Locale.ROOT);
    if (service.equals("cli") || service.equals("beeline")) {
      return new Invocation(true, service.equals("cli"), arguments);
    }
    String command = service.equals("hiveserver2") ? "server" : service;
    return new Invocation(
        false, false, Stream.concat(Stream.of(command), arguments.stream()).toList());
  }
}
