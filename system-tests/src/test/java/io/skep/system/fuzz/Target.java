package io.skep.system.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.parse.Script;
import io.skep.hiveql.parse.SqlParser;
import io.skep.jdbc.sql.BatchStep;
import io.skep.jdbc.sql.Escapes;
import io.skep.jdbc.sql.Template;
import io.skep.jdbc.wire.ConnectionUrl;
import io.skep.metastore.filter.FilterParser;
import io.skep.system.cases.CaseRunner;
import io.skep.thrift.cli.TCLIService;
import io.skep.thrift.cli.TOpenSessionReq;
import io.skep.transport.FramingTarget;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.transport.TMemoryBuffer;

/** The parsers written here. Each must read any input, or refuse it with an error of its own. */
public enum Target {
  HIVEQL,
  PARTITION_FILTER,
  JDBC_URL,
  JDBC_STATEMENT,
  FRAMING,
  TEXT,
  CSV,
  JSON,
  RCFILE,
  SEQUENCEFILE;

  /** Jazzer's entry point. */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    valueOf(System.getProperty("fuzz.target")).accept(input);
  }

  void accept(byte[] input) throws IOException {
    try {
      read(input, new String(input, UTF_8));
    } catch (SQLException _) {
      // The driver's way to refuse.
    } catch (SkepException e) {
      if (e.code() == ErrorCode.INTERNAL) {
        throw e;
      }
    }
  }

  private void read(byte[] bytes, String text) throws IOException, SQLException {
    switch (this) {
      case HIVEQL -> Script.split(text).all().forEach(piece -> SqlParser.parse(piece.text()));
      case PARTITION_FILTER -> FilterParser.parse(text);
      case JDBC_URL ->
          new ConnectionUrl("jdbc:hive2://" + text, new Properties()).sessionConfiguration();
      case JDBC_STATEMENT ->
          BatchStep.plan(List.of(new Template(text).render(List.of()), Escapes.rewrite(text)));
      case FRAMING -> FramingTarget.read(bytes);
      case TEXT, CSV, JSON, RCFILE, SEQUENCEFILE -> SampleTable.of(this).read(bytes);
    }
  }

  /** Valid inputs, for mutations to start from. */
  List<byte[]> seeds() throws IOException {
    return switch (this) {
      case HIVEQL -> statements();
      case PARTITION_FILTER ->
          texts("(a = 'x' or b >= 10) and c like \"p.*\"", "d != 2020-01-02 and e between 1 and 2");
      case JDBC_URL -> texts("a:1,[::1]/db;user=u;ssl=true?k=%3B#v=1");
      case JDBC_STATEMENT ->
          texts(
              "insert into t values (?, {fn convert({d '1'}, SQL_DATE)}, '\\'') -- ?",
              "select {fn timestampdiff(DAY, a, b)} {limit 1};");
      case FRAMING -> conversations();
      case TEXT, CSV, JSON, RCFILE, SEQUENCEFILE -> List.of(SampleTable.of(this).sample());
    };
  }

  private static List<byte[]> texts(String... texts) {
    return Stream.of(texts).map(text -> text.getBytes(UTF_8)).toList();
  }

  private static List<byte[]> statements() throws IOException {
    List<byte[]> statements = new ArrayList<>();
    for (Path file : CaseRunner.filesIn(Path.of("src/test/resources/cases/tutorial"))) {
      Script.split(Files.readString(file))
          .all()
          .forEach(piece -> statements.add(piece.text().getBytes(UTF_8)));
    }
    return statements;
  }

  /** One call: bare, framed, and after a SASL login. */
  private static List<byte[]> conversations() throws IOException {
    try (TMemoryBuffer buffer = new TMemoryBuffer(100)) {
      new TCLIService.Client(new TBinaryProtocol(buffer))
          .send_OpenSession(
              new TOpenSessionReq().setConfiguration(Map.of("use:database", "default")));
      byte[] call = Arrays.copyOf(buffer.getArray(), buffer.length());
      byte[] framed = ByteBuffer.allocate(call.length + 4).putInt(call.length).put(call).array();
      byte[] login = "\1\0\0\0\5PLAIN\5\0\0\0\4\0u\0p".getBytes(UTF_8);
      return List.of(
          call,
          framed,
          ByteBuffer.allocate(login.length + framed.length).put(login).put(framed).array());
    } catch (TException e) {
      throw new IOException(e);
    }
  }
}
