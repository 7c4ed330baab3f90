package io.skep.system.udfs;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.ApacheJars;
import io.skep.system.TestServer;
import io.skep.system.cases.CaseRunner;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Jars that others have built give the answers that were recorded from Hive. */
@Tag("ci")
class LibrariesTest {
  private static final Path RESOURCES =
      Path.of(System.getProperty("skep.home"), "system-tests/src/test/resources");

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({"cases/udfs/contrib.hql, hive-contrib-1", "udfs/sketches.hql, datasketches"})
  void givesHivesAnswers(String file, String library) throws Exception {
    String jars = ApacheJars.classPath(library).replace(File.pathSeparatorChar, ' ');
    String text =
        Files.readString(RESOURCES.resolve(file))
            .replace("${contrib}", jars)
            .replace("${jars}", jars);
    Path copy = Files.writeString(directory.resolve(library + ".hql"), text);
    assertThat(
            new CaseRunner(TestServer.shared().url(), RESOURCES.resolve("data"))
                .differences(copy, directory))
        .isEmpty();
  }
}
