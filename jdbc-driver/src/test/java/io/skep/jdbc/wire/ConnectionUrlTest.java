package io.skep.jdbc.wire;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.net.InetSocketAddress;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectionUrlTest {
  @Test
  void readsEveryPart() throws SQLException {
    Properties properties = new Properties();
    properties.putAll(Map.of("user", "ann", "hivevar:w", "2"));
    ConnectionUrl url =
        new ConnectionUrl(
            "jdbc:hive2://a:1,[::1]/sales;password=p+w%3B;ssl=true?k=a=b;#v=1", properties);

    assertThat(url.servers())
        .containsExactly(
            InetSocketAddress.createUnresolved("a", 1),
            InetSocketAddress.createUnresolved("::1", 10000));
    assertThat(url.user() + " " + url.password()).isEqualTo("ann p+w;");
    assertThat(url.sessionConfiguration())
        .isEqualTo(
            Map.of(
                "use:database",
                "sales",
                "set:hiveconf:k",
                "a=b",
                "set:hivevar:v",
                "1",
                "set:hivevar:w",
                "2"));
    assertThat(url).hasToString("jdbc:hive2://a:1,[::1]/sales;password=***;ssl=true?k=a=b;#v=1");
  }

  @ParameterizedTest
  @CsvSource({
    "jdbc:hive2://, host",
    "jdbc:hive2://a:99999, port",
    "jdbc:hive2://a/;password=secret%, %25",
    "jdbc:hive2://a/;password=x;secret, name=value",
    "jdbc:hive2://a/;serviceDiscoveryMode=zooKeeper, ZooKeeper"
  })
  void namesTheFaultWithoutQuotingTheUrl(String url, String cause) {
    assertThatThrownBy(() -> new ConnectionUrl(url, new Properties()))
        .hasMessageContaining(cause)
        .hasMessageNotContaining("secret");
  }

  @Test
  void anyTextIsReadOrRefused() {
    Random random = new Random(3);
    String alphabet = "ab1:,/;?#=%[] .";
    for (int i = 0; i < 20_000; i++) {
      String rest =
          random
              .ints(random.nextInt(14), 0, alphabet.length())
              .mapToObj(at -> alphabet.substring(at, at + 1))
              .collect(joining());
      Throwable failure =
          catchThrowable(() -> new ConnectionUrl("jdbc:hive2://" + rest, new Properties()));

      assertThat(failure == null || failure instanceof SQLException).as(rest).isTrue();
    }
  }
}
