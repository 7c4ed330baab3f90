package io.skep.metastore.service;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.thrift.metastore.AlreadyExistsException;
import io.skep.thrift.metastore.InvalidObjectException;
import io.skep.thrift.metastore.InvalidOperationException;
import io.skep.thrift.metastore.MetaException;
import io.skep.thrift.metastore.NoSuchObjectException;
import io.skep.thrift.metastore.SkepFailure;
import io.skep.thrift.metastore.TxnAbortedException;
import io.skep.thrift.metastore.UnknownDBException;
import io.skep.thrift.metastore.UnknownTableException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.apache.thrift.TApplicationException;
import org.apache.thrift.TException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Picks, among the exceptions that a call declares, the one that Hive's clients expect. */
final class Failures {
  private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

  private Failures() {}

  static TException translate(Throwable failure, Method call) {
    if (failure instanceof TException thrift) {
      return thrift;
    }
    SkepException known =
        failure instanceof SkepException expected ? expected : unexpected(failure, call);
    String message = known.getMessage();
    List<Class<?>> declared = List.of(call.getExceptionTypes());
    return Stream.concat(
            candidates(known.code(), message),
            Stream.of(new MetaException(message), new SkepFailure(known.code().name(), message)))
        .filter(candidate -> declared.contains(candidate.getClass()))
        .findFirst()
        .orElseGet(() -> new TApplicationException(TApplicationException.INTERNAL_ERROR, message));
  }

  private static Stream<TException> candidates(ErrorCode code, String message) {
    return switch (code) {
      case DATABASE_NOT_FOUND ->
          Stream.of(
              new UnknownDBException(message),
              new NoSuchObjectException(message),
              new InvalidOperationException(message));
      case TABLE_NOT_FOUND, PARTITION_NOT_FOUND, FUNCTION_NOT_FOUND ->
          Stream.of(
              new NoSuchObjectException(message),
              new UnknownTableException(message),
              new InvalidObjectException(message),
              new InvalidOperationException(message));
      case ALREADY_EXISTS ->
          Stream.of(new AlreadyExistsException(message), new InvalidOperationException(message));
      case INVALID_OPERATION, INVALID_STATEMENT, INVALID_PATH, COLUMN_NOT_FOUND ->
          Stream.of(new InvalidOperationException(message), new InvalidObjectException(message));
      case CONCURRENT_CHANGE -> Stream.of(new TxnAbortedException(message));
      default -> Stream.of();
    };
  }

  private static SkepException unexpected(Throwable failure, Method call) {
    LOG.error("The metastore call {} failed", call.getName(), failure);
    return new SkepException(
        ErrorCode.INTERNAL,
        call.getName() + " failed unexpectedly; the metastore's log has the cause");
  }
}
