package io.skep.system.security;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.Programs;
import io.skep.system.SkepProcess;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Skep's client against a metastore that asks for Kerberos and TLS. */
@Tag("ci")
class SecuredMetastoreTest {
  @Test
  void admitsAServersKeytabAndNotAnOrdinaryUsersTicket(@TempDir Path directory) throws Exception {
    try (Authorities authorities = new Authorities(directory)) {
      Map<String, String> environment = authorities.kinit();
      Map<String, String> client =
          Map.of(
              "hive.metastore.sasl.enabled",
              "true",
              "hive.metastore.kerberos.principal",
              Authorities.PRINCIPAL,
              "hive.metastore.use.SSL",
              "true",
              "hive.metastore.truststore.path",
              authorities.keystore().toString(),
              "hive.metastore.truststore.password",
              Authorities.KEYSTORE_PASSWORD);
      Map<String, String> server = authorities.settings("KERBEROS");
      server.putAll(client);
      server.put(
          "hive.metastore.kerberos.keytab.file",
          server.get("hive.server2.authentication.kerberos.keytab"));

      try (SkepProcess metastore =
          SkepProcess.start(
              command(directory.resolve("source"), server, environment, "metastore", "-p", "0"))) {
        String[] importing = {
          "metastore", "import", metastore.await(Pattern.compile("thrift://\\S+(?=\\s)"))
        };
        Path target = directory.resolve("target");
        assertThat(run(command(target, server, environment, importing)).requireSuccess().out())
            .contains("Imported 0 tables");
        assertThat(run(command(target, client, environment, importing)).err())
            .contains("mira may not use this port");
        server.remove("hive.metastore.truststore.path");
        assertThat(run(command(target, server, environment, importing)).err())
            .contains("is not trusted");
      }
    }
  }

  private static ProcessBuilder command(
      Path state, Map<String, String> settings, Map<String, String> environment, String... words) {
    List<String> arguments = new ArrayList<>(List.of(words));
    settings.forEach((key, value) -> arguments.addAll(List.of("--hiveconf", key + "=" + value)));
    ProcessBuilder command = SkepProcess.command(state, List.of(), arguments);
    command.environment().putAll(environment);
    return command;
  }

  private static Programs.Outcome run(ProcessBuilder command) {
    return Programs.run(command, Duration.ofMinutes(3));
  }
}
