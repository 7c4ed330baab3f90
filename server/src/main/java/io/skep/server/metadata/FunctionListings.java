package io.skep.server.metadata;

import io.skep.hiveql.function.FunctionCatalog;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.server.command.Command;
import java.sql.DatabaseMetaData;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lists functions. */
public final class FunctionListings {
  private static final Layout FUNCTIONS =
      new Layout(
          """
          FUNCTION_CAT, FUNCTION_SCHEM, FUNCTION_NAME, REMARKS, FUNCTION_TYPE int, SPECIFIC_NAME
          """);

  private FunctionListings() {}

  /** The functions whose names match. Users' own are not loaded, so their kind is unknown. */
  public static Command functions(FunctionCatalog functions, @Nullable String pattern) {
    return FUNCTIONS.listing(
        () ->
            functions.names().stream()
                .filter(new NamePattern(pattern))
                .map(FunctionListings::describe));
  }

  private static Layout.Row describe(String name) {
    Optional<FunctionDefinition> builtIn = FunctionCatalog.builtIn().find(name);
    return FUNCTIONS
        .row()
        .set("FUNCTION_NAME", name)
        .set("REMARKS", builtIn.map(function -> function.help().summary()).orElse(""))
        .set(
            "FUNCTION_TYPE",
            builtIn.map(FunctionListings::kind).orElse(DatabaseMetaData.functionResultUnknown))
        .set("SPECIFIC_NAME", name);
  }

  private static int kind(FunctionDefinition function) {
    return function.binder() instanceof FunctionDefinition.Generator
        ? DatabaseMetaData.functionReturnsTable
        : DatabaseMetaData.functionNoTable;
  }
}
