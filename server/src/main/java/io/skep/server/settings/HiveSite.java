package io.skep.server.settings;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads a server's settings from hive-site.xml, without loading Hadoop. */
public final class HiveSite {
  private static final List<String> FILES = List.of("hive-site.xml", "hiveserver2-site.xml");

  private HiveSite() {}

  /** The files' values, under the given ones. */
  public static Settings load(Map<String, String> overrides) {
    return load(directory(new Settings(overrides)), overrides);
  }

  /** Where the files of configuration are: $HIVE_CONF_DIR, or else the state directory. */
  public static Path directory(Settings settings) {
    String named = System.getenv("HIVE_CONF_DIR");
    return named == null || named.isEmpty()
        ? settings.get(CoreSettings.STATE_DIRECTORY)
        : Path.of(named);
  }

  static Settings load(Path directory, Map<String, String> overrides) {
    Map<String, String> written = new HashMap<>();
    FILES.stream()
        .map(directory::resolve)
        .filter(Files::exists)
        .forEach(file -> read(file, written));
    written.putAll(overrides);
    Map<String, String> values = new HashMap<>(overrides);
    Substitution substitution = new Substitution(name -> lookUp(name, written), Settings.DEFAULTS);
    written.forEach((key, value) -> values.putIfAbsent(key, substitution.apply(value)));
    return new Settings(values);
  }

  /** Takes both Hive's way of naming a variable and Hadoop's. */
  private static Optional<String> lookUp(String name, Map<String, String> written) {
    if (name.startsWith("env:") || name.startsWith("env.")) {
      return Optional.ofNullable(System.getenv(name.substring("env:".length())));
    }
    String key = name.replaceFirst("^(system|hiveconf):", "");
    return Optional.ofNullable(written.get(key))
        .or(() -> Optional.of(key).filter(k -> !k.isEmpty()).map(System::getProperty));
  }

  private static void read(Path file, Map<String, String> values) {
    try {
      Element root = parser().parse(file.toFile()).getDocumentElement();
      if (!root.getTagName().equals("configuration")) {
        throw new SAXException("its top element is not <configuration>");
      }
      NodeList properties = root.getElementsByTagName("property");
      for (int i = 0; i < properties.getLength(); i++) {
        Element property = (Element) properties.item(i);
        String name = child(property, "name");
        String value = child(property, "value");
        if (name.isEmpty()) {
          throw new SAXException("property number " + (i + 1) + " has no <name>");
        }
        // As in Hadoop, an empty value leaves the default in force.
        if (!value.isEmpty()) {
          values.put(name, value);
        }
      }
    } catch (IOException | SAXException | ParserConfigurationException e) {
      String line = e instanceof SAXParseException at ? ", line " + at.getLineNumber() : "";
      throw new SkepException(
          ErrorCode.INVALID_SETTING,
          "Cannot read %s%s: %s".formatted(file, line, e.getMessage()),
          e);
    }
  }

  private static DocumentBuilder parser() throws ParserConfigurationException {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
    factory.setXIncludeAware(true);
    factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    DocumentBuilder parser = factory.newDocumentBuilder();
    // The default handler prints what the exception says too.
    parser.setErrorHandler(new DefaultHandler());
    return parser;
  }

  private static String child(Element property, String name) {
    NodeList children = property.getElementsByTagName(name);
    return children.getLength() == 0
        ? property.getAttribute(name)
        : children.item(0).getTextContent().strip();
  }
}
