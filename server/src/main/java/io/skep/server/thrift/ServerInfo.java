package io.skep.server.thrift;

import static java.util.Objects.requireNonNullElse;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.parse.Lexeme;
import io.skep.server.session.Session;
import io.skep.thrift.cli.TGetInfoType;
import io.skep.thrift.cli.TGetInfoValue;
import java.util.TreeSet;

/** Answers GetInfo. */
final class ServerInfo {
  /** Clients choose their SQL dialect by this name and version. */
  private static final String DBMS_NAME = "Apache Hive";

  private static final String DBMS_VERSION = "4.0.1";
  private static final long MAX_NAME_LENGTH = 128;

  static final String SKEP_VERSION =
      requireNonNullElse(ServerInfo.class.getPackage().getImplementationVersion(), "unpackaged");

  private ServerInfo() {}

  static TGetInfoValue answer(TGetInfoType question, Session session) {
    return switch (question) {
      case CLI_SERVER_NAME -> TGetInfoValue.stringValue("Hive");
      case CLI_DBMS_NAME -> TGetInfoValue.stringValue(DBMS_NAME);
      case CLI_DBMS_VER -> TGetInfoValue.stringValue(DBMS_VERSION);
      case CLI_USER_NAME -> TGetInfoValue.stringValue(session.user());
      case CLI_IDENTIFIER_QUOTE_CHAR -> TGetInfoValue.stringValue("`");
      case CLI_SEARCH_PATTERN_ESCAPE -> TGetInfoValue.stringValue("\\");
      case CLI_ODBC_KEYWORDS ->
          TGetInfoValue.stringValue(String.join(",", new TreeSet<>(Lexeme.keywords())));
      case CLI_MAX_COLUMN_NAME_LEN, CLI_MAX_SCHEMA_NAME_LEN, CLI_MAX_TABLE_NAME_LEN ->
          TGetInfoValue.lenValue(MAX_NAME_LENGTH);
      default ->
          throw new SkepException(
              ErrorCode.INVALID_CALL, "Unrecognized GetInfoType value: " + question);
    };
  }
}
