package io.skep.hiveql.function;

import io.skep.core.code.UserCode;

/** Makes functions of classes that were written for Hive. The module hive-udf implements it. */
public interface UserFunctions {
  /**
   * The function that a class stands for. Its help has no signature or example, and its result is
   * the class's extended description.
   */
  FunctionDefinition define(String name, String className, UserCode code);
}
