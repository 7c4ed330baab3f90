package io.skep.hiveql.function.define;

import io.skep.hiveql.function.FunctionDefinition;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A group of built-in functions. A subclass declares them in its constructor. */
public abstract class Family {
  private final String title;
  private final Map<String, FunctionDefinition> functions = new LinkedHashMap<>();

  /** The title heads the family's section of the function reference. */
  protected Family(String title) {
    this.title = title;
  }

  public final String title() {
    return title;
  }

  /** The functions by name, aliases included, in the order of their declarations. */
  public final Map<String, FunctionDefinition> functions() {
    return Collections.unmodifiableMap(functions);
  }

  /** Starts to declare a function, whose name and typing rule are in its {@link Signature}. */
  protected final Declaration define(String signature, String... aliases) {
    return new Declaration(signature, List.of(aliases), functions);
  }
}
