package io.skep.server.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.settings.Settings;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SubstitutionTest {
  private static String apply(String text, Map<String, String> values) {
    return new Substitution(name -> Optional.ofNullable(values.get(name)), Settings.DEFAULTS)
        .apply(text);
  }

  @Test
  void replacesInnerNamesFirstAndLeavesUnknownOnes() {
    assertThat(apply("${no} ${day_${n}} $1 \\", Map.of("n", "2", "day_2", "$2\\${n}")))
        .isEqualTo("${no} $2\\2 $1 \\");
  }

  @Test
  void refusesACircle() {
    assertThatThrownBy(() -> apply("${a}", Map.of("a", "${b}", "b", "${a}")))
        .hasMessageContaining("circle");
  }

  @Test
  void refusesTextThatGrowsPastTheLimit() {
    assertThatThrownBy(() -> apply("${a}", Map.of("a", "x".repeat(1000) + "${a}".repeat(10))))
        .hasMessageContaining("hive.query.max.length");
  }
}
