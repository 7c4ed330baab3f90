package io.skep.server.function;

import io.skep.core.catalog.StoredFunction.Resource;
import io.skep.core.catalog.StoredFunction.ResourceKind;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.syntax.ResourceStatement;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;
import io.skep.warehouse.fs.Location;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** ADD, LIST and DELETE of jars, files and archives. */
public final class ResourceCommands {
  private ResourceCommands() {}

  public static Command compile(ResourceStatement statement, StatementContext context) {
    SessionResources resources = SessionResources.of(context.session());
    ResourceKind kind = statement.kind();
    List<String> locations =
        statement.paths().stream().map(path -> location(path, context)).toList();
    List<String> names = Stream.concat(locations.stream(), statement.paths().stream()).toList();
    return switch (statement.verb()) {
      case ADD -> {
        if (locations.isEmpty()) {
          throw new SkepException(
              ErrorCode.SYNTAX_ERROR, statement.position(), "ADD " + kind + " needs a path");
        }
        yield Commands.action(
            task -> {
              locations.forEach(
                  location -> resources.add(new Resource(kind, location), context.services()));
              task.log().accept("Added resources: " + locations);
            });
      }
      case LIST ->
          Commands.lines(
              "resource",
              _ ->
                  resources.added().stream()
                      .filter(resource -> resource.kind() == kind)
                      .map(Resource::location)
                      .filter(location -> names.isEmpty() || names.contains(location))
                      .toList());
      case DELETE -> Commands.action(_ -> resources.remove(kind, names));
    };
  }

  /** As in Hive, a resource with no scheme is on the server's own disk, and is listed with none. */
  static String location(String written, StatementContext context) {
    if (written.startsWith("ivy:")) {
      throw new SkepException(
          ErrorCode.NOT_SUPPORTED,
          "ivy: resources are not supported. Download the jar and add its path");
    }
    if (!written.matches("[A-Za-z][\\w+.-]*:/.*")) {
      return Path.of(written).toAbsolutePath().normalize().toString();
    }
    Location location = context.services().files().resolve(written);
    return location.isLocal() ? location.path() : location.text();
  }
}
