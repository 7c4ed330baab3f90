package io.skep.server.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.transport.security.SecuritySettings;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsCatalogTest {
  private static final Settings SERVER =
      new Settings(
          Map.of(
              "hive.server2.keystore.password",
              "hunter2",
              "hive.conf.restricted.list",
              "hive.query.timeout"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      hive.vectorized.execution.enabled | false
      my.own.key                        | anything
      skep.strict                       | FALSE
      hive.compat                       | 0.12
      hive.server2.thrift.port          | 10000
      """)
  void accepts(String key, String value) {
    assertThatCode(() -> SettingsCatalog.checkSession(key, value, SERVER))
        .doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      skep.strict                    | maybe   | expected one of true, false
      skep.strcit                    | true    | Did you mean 'skep.strict'?
      hive.compat                    | latest  | would change results or rights
      hive.server2.authentication    | LDAP    | Cannot modify
      hive.server2.keystore.password | hunter2 | Cannot modify
      fs.s3a.access.key              | mine    | Cannot modify
      hive.query.timeout.seconds     | 5       | Cannot modify
      """)
  void refuses(String key, String value, String cause) {
    assertThatThrownBy(() -> SettingsCatalog.checkSession(key, value, SERVER))
        .hasMessageContaining(cause);
  }

  @Test
  void aServerDoesNotStartWithARuleOfAccessThatItWouldIgnore() {
    for (String key :
        List.of(
            "hive.server2.authentication.ldap.customLDAPQuery",
            "hive.security.authorization.manager")) {
      assertThatThrownBy(() -> SettingsCatalog.checkServer(Settings.DEFAULTS.with(key, "x")))
          .hasMessageContaining(key);
    }
  }

  @Test
  void everyDeclaredDefaultParses() {
    assertThat(SettingsCatalog.declared().values())
        .contains(CoreSettings.STRICT, SecuritySettings.AUTHENTICATION)
        .allSatisfy(setting -> assertThat((Object) Settings.DEFAULTS.get(setting)).isNotNull());
  }
}
