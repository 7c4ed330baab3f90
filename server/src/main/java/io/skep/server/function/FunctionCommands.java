package io.skep.server.function;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.syntax.FunctionStatement;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.command.StatementContext;

/** CREATE and DROP of functions and macros. */
public final class FunctionCommands {
  private FunctionCommands() {}

  public static Command compile(FunctionStatement statement, StatementContext context) {
    TemporaryFunctions temporary = TemporaryFunctions.of(context.session());
    return switch (statement) {
      case FunctionStatement.CreateMacro create -> {
        FunctionDefinition macro = context.analyzer().macro(create);
        yield Commands.action(_ -> temporary.put(macro));
      }
      case FunctionStatement.DropMacro drop ->
          Commands.action(_ -> temporary.remove(drop.name().name()));
      default ->
          throw new SkepException(ErrorCode.NOT_SUPPORTED, "Java functions are not supported");
    };
  }
}
