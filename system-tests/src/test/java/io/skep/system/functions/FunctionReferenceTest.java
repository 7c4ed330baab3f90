package io.skep.system.functions;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.hiveql.function.FunctionCatalog;
import io.skep.system.Sql;
import io.skep.system.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class FunctionReferenceTest {
  private static final Path PAGE = Path.of("../docs/functions.md");

  private static Connection connection;

  @BeforeAll
  static void connect() throws SQLException {
    connection = TestServer.shared().connect();
  }

  @AfterAll
  static void disconnect() throws SQLException {
    connection.close();
  }

  @Test
  void pageIsCurrent() throws IOException {
    if (Boolean.getBoolean("skep.rewrite")) {
      Files.writeString(PAGE, FunctionReference.markdown());
    }
    assertThat(Files.readString(PAGE))
        .as("docs/functions.md; -Dskep.rewrite=true rewrites it")
        .isEqualTo(FunctionReference.markdown());
  }

  @Test
  void noTwoFamiliesShareAName() {
    assertThat(
            FunctionCatalog.families().stream().flatMap(each -> each.functions().keySet().stream()))
        .doesNotHaveDuplicates();
  }

  @TestFactory
  Stream<DynamicTest> examplesGiveTheirResults() {
    return FunctionCatalog.families().stream()
        .flatMap(family -> FunctionReference.names(family).keySet().stream())
        .map(
            help ->
                DynamicTest.dynamicTest(
                    help.example(),
                    () ->
                        assertThat(String.join(", ", Sql.rows(connection, help.example())))
                            .isEqualTo(help.result())));
  }
}
