package io.skep.server.thrift;

import static io.skep.server.thrift.Statuses.success;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.server.Services;
import io.skep.server.operation.ClientSession;
import io.skep.server.operation.Failures;
import io.skep.server.operation.Operation;
import io.skep.server.operation.OperationRunner;
import io.skep.server.operation.SessionManager;
import io.skep.thrift.cli.TCLIService;
import io.skep.thrift.cli.TCancelDelegationTokenReq;
import io.skep.thrift.cli.TCancelDelegationTokenResp;
import io.skep.thrift.cli.TCancelOperationReq;
import io.skep.thrift.cli.TCancelOperationResp;
import io.skep.thrift.cli.TCloseOperationReq;
import io.skep.thrift.cli.TCloseOperationResp;
import io.skep.thrift.cli.TCloseSessionReq;
import io.skep.thrift.cli.TCloseSessionResp;
import io.skep.thrift.cli.TExecuteStatementReq;
import io.skep.thrift.cli.TExecuteStatementResp;
import io.skep.thrift.cli.TFetchResultsReq;
import io.skep.thrift.cli.TFetchResultsResp;
import io.skep.thrift.cli.TGetCatalogsReq;
import io.skep.thrift.cli.TGetCatalogsResp;
import io.skep.thrift.cli.TGetColumnsReq;
import io.skep.thrift.cli.TGetColumnsResp;
import io.skep.thrift.cli.TGetCrossReferenceReq;
import io.skep.thrift.cli.TGetCrossReferenceResp;
import io.skep.thrift.cli.TGetDelegationTokenReq;
import io.skep.thrift.cli.TGetDelegationTokenResp;
import io.skep.thrift.cli.TGetFunctionsReq;
import io.skep.thrift.cli.TGetFunctionsResp;
import io.skep.thrift.cli.TGetInfoReq;
import io.skep.thrift.cli.TGetInfoResp;
import io.skep.thrift.cli.TGetInfoValue;
import io.skep.thrift.cli.TGetOperationStatusReq;
import io.skep.thrift.cli.TGetOperationStatusResp;
import io.skep.thrift.cli.TGetPrimaryKeysReq;
import io.skep.thrift.cli.TGetPrimaryKeysResp;
import io.skep.thrift.cli.TGetQueryIdReq;
import io.skep.thrift.cli.TGetQueryIdResp;
import io.skep.thrift.cli.TGetResultSetMetadataReq;
import io.skep.thrift.cli.TGetResultSetMetadataResp;
import io.skep.thrift.cli.TGetSchemasReq;
import io.skep.thrift.cli.TGetSchemasResp;
import io.skep.thrift.cli.TGetTableTypesReq;
import io.skep.thrift.cli.TGetTableTypesResp;
import io.skep.thrift.cli.TGetTablesReq;
import io.skep.thrift.cli.TGetTablesResp;
import io.skep.thrift.cli.TGetTypeInfoReq;
import io.skep.thrift.cli.TGetTypeInfoResp;
import io.skep.thrift.cli.TOpenSessionReq;
import io.skep.thrift.cli.TOpenSessionResp;
import io.skep.thrift.cli.TOperationHandle;
import io.skep.thrift.cli.TOperationType;
import io.skep.thrift.cli.TRenewDelegationTokenReq;
import io.skep.thrift.cli.TRenewDelegationTokenResp;
import io.skep.thrift.cli.TSessionHandle;
import io.skep.thrift.cli.TSetClientInfoReq;
import io.skep.thrift.cli.TSetClientInfoResp;
import io.skep.thrift.cli.TStatus;
import io.skep.transport.Client;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Translates one client's calls. A failure is a status in the reply, never a broken connection. */
final class CliService implements TCLIService.Iface {
  private static final int MAX_APPLICATION_NAME = 256;

  private final Services services;
  private final SessionManager sessions;
  private final OperationRunner runner;
  private final OperationRunner.Compiler compiler;
  private final Client client;
  private final Consumer<ClientSession> onOpen;

  CliService(
      Services services,
      SessionManager sessions,
      OperationRunner runner,
      OperationRunner.Compiler compiler,
      Client client,
      Consumer<ClientSession> onOpen) {
    this.services = services;
    this.sessions = sessions;
    this.runner = runner;
    this.compiler = compiler;
    this.client = client;
    this.onOpen = onOpen;
  }

  @Override
  public TOpenSessionResp OpenSession(TOpenSessionReq request) {
    return reply(
        status -> new TOpenSessionResp(status, SessionOpener.version(request)),
        () -> {
          ClientSession opened =
              new SessionOpener(services, sessions, runner, compiler).open(request, client);
          onOpen.accept(opened);
          int fetchSize =
              Math.max(1, opened.session().settings().get(ThriftSettings.DEFAULT_FETCH_SIZE));
          return new TOpenSessionResp(success(), SessionOpener.version(request))
              .setSessionHandle(new TSessionHandle(Handles.toThrift(opened.handle())))
              .setConfiguration(
                  Map.of(
                      ThriftSettings.DEFAULT_FETCH_SIZE.key(),
                      Integer.toString(fetchSize),
                      "skep.version",
                      ServerInfo.SKEP_VERSION));
        });
  }

  @Override
  public TCloseSessionResp CloseSession(TCloseSessionReq request) {
    return reply(
        TCloseSessionResp::new,
        () -> {
          sessions.close(session(request.getSessionHandle()), "The client closed the session");
          return new TCloseSessionResp(success());
        });
  }

  @Override
  public TSetClientInfoResp SetClientInfo(TSetClientInfoReq request) {
    return reply(
        TSetClientInfoResp::new,
        () -> {
          ClientSession session = session(request.getSessionHandle());
          Optional.ofNullable(request.getConfiguration())
              .map(info -> info.get("ApplicationName"))
              .ifPresent(
                  name ->
                      session.setApplication(
                          name.substring(0, Math.min(name.length(), MAX_APPLICATION_NAME))));
          return new TSetClientInfoResp(success());
        });
  }

  @Override
  public TGetInfoResp GetInfo(TGetInfoReq request) {
    return reply(
        status -> new TGetInfoResp(status, TGetInfoValue.stringValue("")),
        () ->
            new TGetInfoResp(
                success(),
                ServerInfo.answer(
                    requireNonNull(request.getInfoType()),
                    session(request.getSessionHandle()).session())));
  }

  @Override
  public TExecuteStatementResp ExecuteStatement(TExecuteStatementReq request) {
    return reply(
        TExecuteStatementResp::new,
        () -> {
          OperationRunner.Terms terms =
              new OperationRunner.Terms(
                  requireNonNullElse(request.getConfOverlay(), Map.of()),
                  Duration.ofSeconds(request.getQueryTimeout()),
                  request.isRunAsync());
          Operation operation =
              runner.start(
                  session(request.getSessionHandle()),
                  requireNonNull(request.getStatement()),
                  terms,
                  compiler);
          return new TExecuteStatementResp(success())
              .setOperationHandle(handle(operation, TOperationType.EXECUTE_STATEMENT));
        });
  }

  @Override
  public TGetOperationStatusResp GetOperationStatus(TGetOperationStatusReq request) {
    return reply(
        TGetOperationStatusResp::new,
        () ->
            OperationCalls.status(
                operation(request.getOperationHandle()), request.isGetProgressUpdate()));
  }

  @Override
  public TGetQueryIdResp GetQueryId(TGetQueryIdReq request) {
    return reply(
        _ -> new TGetQueryIdResp(""),
        () -> new TGetQueryIdResp(operation(request.getOperationHandle()).query().id()));
  }

  @Override
  public TCancelOperationResp CancelOperation(TCancelOperationReq request) {
    return reply(
        TCancelOperationResp::new,
        () -> {
          operation(request.getOperationHandle()).cancel();
          return new TCancelOperationResp(success());
        });
  }

  @Override
  public TCloseOperationResp CloseOperation(TCloseOperationReq request) {
    return reply(
        TCloseOperationResp::new,
        () -> {
          sessions.close(operation(request.getOperationHandle()));
          return new TCloseOperationResp(success());
        });
  }

  @Override
  public TGetResultSetMetadataResp GetResultSetMetadata(TGetResultSetMetadataReq request) {
    return reply(
        TGetResultSetMetadataResp::new,
        () ->
            new TGetResultSetMetadataResp(success())
                .setSchema(Schemas.describe(operation(request.getOperationHandle()).columns())));
  }

  @Override
  public TFetchResultsResp FetchResults(TFetchResultsReq request) {
    return reply(
        TFetchResultsResp::new,
        () -> OperationCalls.fetch(operation(request.getOperationHandle()), request));
  }

  @Override
  public TGetTypeInfoResp GetTypeInfo(TGetTypeInfoReq request) {
    return list(
        request.getSessionHandle(),
        CatalogCalls.TYPES,
        TGetTypeInfoResp::new,
        TGetTypeInfoResp::setOperationHandle);
  }

  @Override
  public TGetCatalogsResp GetCatalogs(TGetCatalogsReq request) {
    return list(
        request.getSessionHandle(),
        CatalogCalls.CATALOGS,
        TGetCatalogsResp::new,
        TGetCatalogsResp::setOperationHandle);
  }

  @Override
  public TGetTableTypesResp GetTableTypes(TGetTableTypesReq request) {
    return list(
        request.getSessionHandle(),
        CatalogCalls.TABLE_TYPES,
        TGetTableTypesResp::new,
        TGetTableTypesResp::setOperationHandle);
  }

  @Override
  public TGetSchemasResp GetSchemas(TGetSchemasReq request) {
    return list(
        request.getSessionHandle(),
        CatalogCalls.of(request),
        TGetSchemasResp::new,
        TGetSchemasResp::setOperationHandle);
  }

  @Override
  public TGetTablesResp GetTables(TGetTablesReq request) {
    return list(
        request.getSessionHandle(),
        CatalogCalls.of(request),
        TGetTablesResp::new,
        TGetTablesResp::setOperationHandle);
  }

  @Override
  public TGetColumnsResp GetColumns(TGetColumnsReq request) {
    return list(
        request.getSessionHandle(),
        CatalogCalls.of(request),
        TGetColumnsResp::new,
        TGetColumnsResp::setOperationHandle);
  }

  @Override
  public TGetFunctionsResp GetFunctions(TGetFunctionsReq request) {
    return list(
        request.getSessionHandle(),
        CatalogCalls.of(request),
        TGetFunctionsResp::new,
        TGetFunctionsResp::setOperationHandle);
  }

  @Override
  public TGetPrimaryKeysResp GetPrimaryKeys(TGetPrimaryKeysReq request) {
    return list(
        request.getSessionHandle(),
        CatalogCalls.of(request),
        TGetPrimaryKeysResp::new,
        TGetPrimaryKeysResp::setOperationHandle);
  }

  @Override
  public TGetCrossReferenceResp GetCrossReference(TGetCrossReferenceReq request) {
    return list(
        request.getSessionHandle(),
        CatalogCalls.of(request),
        TGetCrossReferenceResp::new,
        TGetCrossReferenceResp::setOperationHandle);
  }

  @Override
  public TGetDelegationTokenResp GetDelegationToken(TGetDelegationTokenReq request) {
    return new TGetDelegationTokenResp(noDelegationTokens());
  }

  @Override
  public TCancelDelegationTokenResp CancelDelegationToken(TCancelDelegationTokenReq request) {
    return new TCancelDelegationTokenResp(noDelegationTokens());
  }

  @Override
  public TRenewDelegationTokenResp RenewDelegationToken(TRenewDelegationTokenReq request) {
    return new TRenewDelegationTokenResp(noDelegationTokens());
  }

  private static <R> R reply(Function<TStatus, R> onFailure, Supplier<R> call) {
    try {
      return call.get();
    } catch (RuntimeException | OutOfMemoryError e) {
      return onFailure.apply(Statuses.failure(Failures.explain(e, "a client's call")));
    }
  }

  private ClientSession session(@Nullable TSessionHandle handle) {
    return sessions.session(Handles.session(handle), client.user());
  }

  private Operation operation(@Nullable TOperationHandle handle) {
    return sessions.operation(Handles.operation(handle), client.user());
  }

  private <R> R list(
      @Nullable TSessionHandle handle,
      CatalogCalls.Call call,
      Function<TStatus, R> response,
      BiFunction<R, TOperationHandle, R> withHandle) {
    return reply(
        response,
        () -> {
          Operation operation =
              runner.start(
                  session(handle),
                  call.description(),
                  OperationRunner.Terms.SYNCHRONOUS,
                  (_, session, _) -> call.listing().apply(session, services));
          return withHandle.apply(response.apply(success()), handle(operation, call.type()));
        });
  }

  private static TOperationHandle handle(Operation operation, TOperationType type) {
    return new TOperationHandle(
        Handles.toThrift(operation.handle()), type, !operation.columns().isEmpty());
  }

  private static TStatus noDelegationTokens() {
    return Statuses.failure(
        new SkepException(
            ErrorCode.INVALID_CALL,
            "Skep issues no delegation tokens; log in with a keytab or a password"));
  }
}
