package io.skep.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.core.settings.Setting;
import io.skep.server.settings.SettingsCatalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Writes docs/settings.md from the settings' declarations, and fails when it is stale. */
class SettingsReferenceTest {
  private static final Path PAGE = Path.of("../docs/settings.md");

  @SuppressWarnings("InlineFormatString") // It is the whole page.
  private static final String TEMPLATE =
      """
      # Settings

      Hive's keys keep their names and meanings. A value comes from the first of these that has it:

      1. `SET key=value` in the session, or the part of a JDBC URL after `?`;
      2. `skep server --hiveconf key=value`;
      3. `hiveserver2-site.xml`, then `hive-site.xml`, in `$HIVE_CONF_DIR`, or else in the state directory;
      4. the default below.

      `SET key` shows a value, `SET` those that are set, and `SET -v` all. `RESET [key]` goes back to the
      server's. Times take the units `ms`, `s`, `m`, `h` and `d`; sizes take `kb`, `mb`, `gb` and `tb`.

      A key that is not on this page is accepted and echoed, and has no effect: Hive's tuning keys are
      such. The exceptions are refused: an unknown `skep.*` key, and an unknown key of authentication.
      The server's keys also reach Hadoop's client, which reads `fs.*`, `dfs.*` and `hadoop.*`.

      ## Variables

      `${name}` and `${hivevar:name}` are replaced in a statement's text by what `SET hivevar:name=value`
      gave, and `${hiveconf:key}` by a setting. `${env:NAME}` and `${system:name}` read the server's
      environment and Java properties, unless authentication is on. A name with no value stays as it is
      written, and one of the server's [secrets](security.md#secrets) is refused. A session holds up to
      5,000 settings and variables, of 4 million characters in all.

      ## Settings that a session may change

      %s

      ## Settings of the server

      %s

      ## Hive's keys that take one value

      Any other value would change results or rights and is not implemented, so it is refused.

      | Key | Value |
      |---|---|
      %s

      This page is generated from the declarations: `mvn verify -Dskep.rewrite=true` writes it again.
      """;

  @Test
  void pageIsCurrent() throws IOException {
    String fixed =
        SettingsCatalog.fixed().entrySet().stream()
            .map(entry -> row(code(entry.getKey()), code(entry.getValue())))
            .collect(Collectors.joining("\n"));
    String page =
        TEMPLATE.formatted(table(Setting.Scope.SESSION), table(Setting.Scope.SERVER), fixed);
    if (Boolean.getBoolean("skep.rewrite")) {
      Files.writeString(PAGE, page);
    }
    assertThat(Files.readString(PAGE))
        .as("docs/settings.md; -Dskep.rewrite=true rewrites it")
        .isEqualTo(page);
  }

  private static String table(Setting.Scope scope) {
    return SettingsCatalog.declared().values().stream()
        .filter(setting -> setting.scope() == scope)
        .map(
            setting ->
                row(
                    code(setting.key()),
                    code(setting.defaultText()),
                    setting.description().replace("*", "\\*").replace("$", "\\$")))
        .collect(Collectors.joining("\n", "| Key | Default | Meaning |\n|---|---|---|\n", ""));
  }

  private static String row(String... cells) {
    return Stream.of(cells)
        .map(cell -> cell.replace("|", "\\|"))
        .collect(Collectors.joining(" | ", "| ", " |"));
  }

  private static String code(String text) {
    return text.isEmpty() ? "" : "`" + text + "`";
  }
}
