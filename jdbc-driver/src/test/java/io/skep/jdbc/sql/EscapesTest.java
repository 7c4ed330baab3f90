package io.skep.jdbc.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import java.sql.SQLSyntaxErrorException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EscapesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"select ${hivevar:x}, '{d 1}' -- {", "set a={\"json\": 1}", "dfs -ls /a/{b,c}"})
  void leavesOtherBracesAlone(String sql) throws SQLException {
    assertThat(Escapes.rewrite(sql)).isEqualTo(sql);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"select {fn a(1}", "select {call p}", "select {fn left(a)}", "select {d '1'"})
  void refusesABrokenEscape(String sql) {
    assertThatThrownBy(() -> Escapes.rewrite(sql)).isInstanceOf(SQLSyntaxErrorException.class);
  }

  @Test
  void refusesDeepNesting() {
    assertThatThrownBy(() -> Escapes.rewrite("{oj ".repeat(100_000)))
        .hasMessageContaining("nested");
  }
}
