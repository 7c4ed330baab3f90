package io.skep.server.function;

import io.skep.core.code.HiveLibrary;
import io.skep.core.code.UserCode;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.function.UserFunctions;

/** Turns a user's class into an entry of the function catalog. */
final class JavaFunctions {
  private JavaFunctions() {}

  /** Loads a class, and refuses one that is missing or is no function. */
  static FunctionDefinition define(String name, String className, UserCode code, String lifetime) {
    FunctionDefinition function =
        HiveLibrary.service(UserFunctions.class).define(name, className, code);
    FunctionDefinition.Help help = function.help();
    String details =
        (help.result().isEmpty() ? "" : help.result() + "\n")
            + "Function class:"
            + className
            + "\nFunction type:"
            + lifetime;
    return new FunctionDefinition(
        name, new FunctionDefinition.Help("", help.summary(), "", details), function.binder());
  }
}
