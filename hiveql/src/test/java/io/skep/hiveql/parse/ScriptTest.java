package io.skep.hiveql.parse;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ScriptTest {
  @Test
  void cutsAtSemicolonsThatNothingHides() {
    Script script =
        Script.split(
            """
            -- first; a comment
            select 'a;b', "c\\";", `d;` /* ; */ from t;;
            dfs -ls /logs/*/a;
            set note=it's;
            !echo one; two
            select 1 -- ;
            """);
    assertThat(script.statements())
        .containsExactly(
            new Script.Piece("select 'a;b', \"c\\\";\", `d;` /* ; */ from t", 2),
            new Script.Piece("dfs -ls /logs/*/a", 3),
            new Script.Piece("set note=it's", 4),
            new Script.Piece("!echo one; two", 5));
    assertThat(script.unfinished()).isEqualTo(new Script.Piece("select 1 -- ;", 6));
    assertThat(script.open()).isFalse();
  }

  @Test
  void knowsThatAStringIsStillOpen() {
    Script script = Script.split("select 1; select 'a;\n");
    assertThat(script.all())
        .extracting(Script.Piece::text)
        .containsExactly("select 1", "select 'a;");
    assertThat(script.open()).isTrue();
  }

  @Test
  void commentsAloneAreNoStatement() {
    assertThat(Script.split("-- a\n/* b */ ;\n").all()).isEmpty();
  }
}
