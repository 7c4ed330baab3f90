package io.skep.server.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.skep.core.error.SkepException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HiveSiteTest {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsAFileAsEditorsSaveIt(String encoding) throws IOException {
    String xml =
        """
        \uFEFF<?xml version="1.0"?>
        <?xml-stylesheet type="text/xsl" href="configuration.xsl"?>
        <configuration>
          <property><name> base </name><value>
            /数据
          </value><description>Not a value</description></property>
          <property><name>derived</name><value>${base}/${system:file.separator}${unknown}</value></property>
          <property><name>empty</name><value/></property>
          <property><name>port</name><value>1</value></property>
        </configuration>
        """;
    Files.writeString(
        directory.resolve("hive-site.xml"), xml.replace("\n", "\r\n"), Charset.forName(encoding));

    assertThat(HiveSite.load(directory, Map.of("port", "2")).values())
        .isEqualTo(Map.of("base", "/数据", "derived", "/数据//${unknown}", "port", "2"));
  }

  @Test
  void namesTheFileAndLineOfAMistake() throws IOException {
    Files.writeString(
        directory.resolve("hive-site.xml"),
        "<configuration>\n<property><name>url</name><value>a?b=1&c=2</value>");

    assertThatThrownBy(() -> HiveSite.load(directory, Map.of()))
        .hasMessageContaining("hive-site.xml, line 2");
  }

  @Test
  void readsNoOutsideEntity() throws IOException {
    Path other = Files.writeString(directory.resolve("other"), "text");
    Files.writeString(
        directory.resolve("hive-site.xml"),
        "<!DOCTYPE c [<!ENTITY e SYSTEM '%s'>]><configuration><property><name>a</name><value>&e;</value></property></configuration>"
            .formatted(other.toUri()));

    assertThatThrownBy(() -> HiveSite.load(directory, Map.of())).isInstanceOf(SkepException.class);
  }
}
