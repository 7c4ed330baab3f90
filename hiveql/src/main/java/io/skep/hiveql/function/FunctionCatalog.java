package io.skep.hiveql.function;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.error.Suggestions;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.plan.Expression;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The functions that a statement can call: the built-ins, under any that a session has added.
 * Operators are found by their symbols, such as {@code +}, {@code like} and {@code []}.
 */
public final class FunctionCatalog {
  private static final FunctionCatalog BUILT_IN = new FunctionCatalog(List.of());

  /** Functions from outside Skep, such as a session's own or the metastore's. */
  public interface Source {
    /** The function with this name, which is in lower case and may start with a database's. */
    Optional<FunctionDefinition> find(String name);

    Collection<String> names();
  }

  private final List<Source> sources;

  private FunctionCatalog(List<Source> sources) {
    this.sources = sources;
  }

  public static FunctionCatalog builtIn() {
    return BUILT_IN;
  }

  /** The built-ins by topic, as the function reference lists them. */
  public static List<Family> families() {
    return BuiltIns.families();
  }

  /** The built-ins that run Java code or read the server's files, and so may need a grant. */
  public static Set<String> privilegedNames() {
    return BuiltIns.PRIVILEGED.family().functions().keySet();
  }

  /** This catalog with more functions, which hide those that it has under the same names. */
  public FunctionCatalog with(Source source) {
    return new FunctionCatalog(Stream.concat(Stream.of(source), sources.stream()).toList());
  }

  /** The function with this name, in any letter case. */
  public Optional<FunctionDefinition> find(String name) {
    String key = name.toLowerCase(Locale.ROOT);
    for (Source source : sources) {
      Optional<FunctionDefinition> found = source.find(key);
      if (found.isPresent()) {
        return found;
      }
    }
    return BuiltIns.find(key);
  }

  /** The function with this name, or an error that suggests the nearest one. */
  public FunctionDefinition get(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new SkepException(
                    ErrorCode.FUNCTION_NOT_FOUND,
                    "Invalid function " + name + Suggestions.didYouMean(name, names())));
  }

  /** Binds a call of a scalar function or operator. */
  public Expression call(String name, List<Expression> arguments, BindContext context) {
    if (get(name).binder() instanceof FunctionDefinition.Scalar scalar) {
      return scalar.bind(arguments, context);
    }
    throw new SkepException(ErrorCode.INVALID_STATEMENT, name + " is not a scalar function");
  }

  /** Every name, as SHOW FUNCTIONS lists them. */
  public SortedSet<String> names() {
    SortedSet<String> names = new TreeSet<>();
    BuiltIns.families().forEach(family -> names.addAll(family.functions().keySet()));
    sources.forEach(source -> names.addAll(source.names()));
    return names;
  }
}
