package io.skep.server.operation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatementTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      set fs.s3a.secret.key = two words                     | set fs.s3a.secret.key =***
      /* c */ SET hivevar:db_password=x                     | /* c */ SET hivevar:db_password=***
      set url=jdbc:mysql://h/d?user=u&password=p&x=1        | set url=jdbc:mysql://h/d?user=u&password=***&x=1
      alter table t set tblproperties ('a.password'='p')    | alter table t set tblproperties ('a.password'='***')
      load data inpath 's3a://id:key@b/f' into table t      | load data inpath 's3a://id:***@b/f' into table t
      select /* password=' */ * from salaries /* ' */       | select /* password=' */ * from salaries /* ' */
      select 1 from users where password=other              | select 1 from users where password=other
      set hive.skewjoin.key=5                               | set hive.skewjoin.key=5
      """)
  void masksValuesAndNothingElse(String statement, String shown) {
    assertThat(StatementText.forDisplay(statement, 1000)).isEqualTo(shown);
  }

  @Test
  void masksASecretThatTheCutFallsIn() {
    assertThat(StatementText.forDisplay("select password='abcdefgh'", 20))
        .isEqualTo("select password='***'… (26 characters in all)");
  }
}
