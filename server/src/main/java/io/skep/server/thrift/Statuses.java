package io.skep.server.thrift;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.server.settings.Secrets;
import io.skep.thrift.cli.TStatus;
import io.skep.thrift.cli.TStatusCode;
import java.util.List;

/** Words outcomes as Hive does, since clients match on the text. */
final class Statuses {
  private static final int UNNUMBERED = 40000;
  private static final String COMPILING = "Error while compiling statement: FAILED: ";

  private Statuses() {}

  static TStatus success() {
    return new TStatus(TStatusCode.SUCCESS_STATUS);
  }

  static TStatus failure(SkepException failure) {
    String message = message(failure);
    TStatus status =
        new TStatus(TStatusCode.ERROR_STATUS)
            .setErrorCode(failure.code().number())
            .setSqlState(failure.code().sqlState())
            .setErrorMessage(message);
    // Apache's driver forgives the closing of a closed operation only if it reads so here.
    return failure.code() == ErrorCode.INVALID_HANDLE
        ? status.setInfoMessages(List.of(message))
        : status;
  }

  static String message(SkepException failure) {
    ErrorCode code = failure.code();
    String cause = Secrets.mask(failure.getMessage());
    return switch (code.category()) {
      case PARSE -> COMPILING + "ParseException " + at("line ", failure) + cause;
      case SEMANTIC ->
          COMPILING
              + "SemanticException "
              + (code.number() == UNNUMBERED ? "" : "[Error " + code.number() + "]: ")
              + at("Line ", failure)
              + cause;
      case EXECUTION -> "Error while processing statement: " + at("Line ", failure) + cause;
      case SESSION -> cause;
    };
  }

  private static String at(String word, SkepException failure) {
    return failure.position().map(position -> word + position + " ").orElse("");
  }
}
