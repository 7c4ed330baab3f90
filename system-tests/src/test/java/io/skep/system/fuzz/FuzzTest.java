package io.skep.system.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;

import io.skep.system.ApacheJars;
import io.skep.system.Programs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FuzzTest {
  @ParameterizedTest
  @EnumSource
  void readsOrRefusesSeededMutations(Target target) throws IOException {
    List<byte[]> seeds = target.seeds();
    Random random = new Random(target.name().hashCode());
    for (int i = 0; i < 500; i++) {
      byte[] input = mutate(seeds.get(random.nextInt(seeds.size())), random);

      assertThatCode(() -> target.accept(input))
          .as(HexFormat.of().formatHex(input))
          .doesNotThrowAnyException();
    }
  }

  /** The inputs on which Jazzer once found a fault, in a folder for each target. */
  @Test
  void readsOrRefusesWhatOnceBrokeIt() {
    for (File folder : new File("src/test/resources/fuzz").listFiles()) {
      Target target = Target.valueOf(folder.getName().toUpperCase(Locale.ROOT));
      for (File input : folder.listFiles()) {
        assertThatCode(() -> target.accept(Files.readAllBytes(input.toPath())))
            .as(input.toString())
            .doesNotThrowAnyException();
      }
    }
  }

  /** Guided by coverage, in a small heap, with ten seconds for any one input. */
  @Tag("slow")
  @ParameterizedTest
  @EnumSource
  void withstandsJazzer(Target target, @TempDir Path corpus) throws IOException {
    for (byte[] seed : target.seeds()) {
      Files.write(corpus.resolve("seed" + Arrays.hashCode(seed)), seed);
    }
    int seconds = Integer.getInteger("fuzz.seconds", 60);
    ProcessBuilder jazzer =
        new ProcessBuilder(
            Programs.java(),
            "-Xmx512m",
            "-XX:+UseSerialGC",
            "-Xss16m",
            "--enable-native-access=ALL-UNNAMED",
            "-Dfuzz.target=" + target,
            "-Dorg.slf4j.simpleLogger.defaultLogLevel=off",
            "-cp",
            ApacheJars.classPath("jazzer")
                + File.pathSeparator
                + System.getProperty("java.class.path"),
            "com.code_intelligence.jazzer.Jazzer",
            "--target_class=" + Target.class.getName(),
            "--instrumentation_includes=io.skep.**",
            "--reproducer_path=target",
            "-artifact_prefix=target/",
            "-max_total_time=" + seconds,
            "-timeout=10",
            "-max_len=8192",
            "-verbosity=0",
            corpus.toString());

    Programs.run(jazzer, Duration.ofSeconds(seconds + 300L)).requireSuccess();
  }

  private static byte[] mutate(byte[] seed, Random random) {
    byte[] bytes = seed.clone();
    for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
      int at = random.nextInt(bytes.length);
      switch (random.nextInt(4)) {
        case 0 -> bytes[at] = (byte) random.nextInt(256);
        case 1 -> bytes[at] = bytes[random.nextInt(bytes.length)];
        case 2 -> bytes = Arrays.copyOf(bytes, at + 1);
        default -> {
          int from = random.nextInt(bytes.length);
          System.arraycopy(bytes, from, bytes, at, bytes.length - Math.max(at, from));
        }
      }
    }
    return bytes;
  }
}
