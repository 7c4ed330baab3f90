package io.skep.hiveql.function.document;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.function.define.Declaration;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import java.io.IOException;
import java.io.Serializable;
import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpression;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathFactoryConfigurationException;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Evaluates XPath 1.0 over XML text. Nothing outside the text is ever read. */
public final class XmlFunctions extends Family {
  private static final String DOCUMENT = "'<a><b>2</b><b>3.5</b></a>'";

  /** Turns what XPath gives into the function's result. */
  private interface Conversion extends Function<Object, Object>, Serializable {}

  public XmlFunctions() {
    super("XML");
    define("xpath(string xml, string path) -> array<string>")
        .summary("The text and attribute nodes that a path selects.")
        .example("xpath(" + DOCUMENT + ", 'a/b/text()')", "[\"2\",\"3.5\"]")
        .bind(call -> evaluate(call, XPathConstants.NODESET, nodes -> values((NodeList) nodes)));
    define("xpath_string(string xml, string path) -> string")
        .summary("The text of the first node that a path selects; empty if there is none.")
        .example("xpath_string(" + DOCUMENT + ", 'a/b[2]')", "3.5")
        .bind(call -> evaluate(call, XPathConstants.STRING, text -> text));
    define("xpath_boolean(string xml, string path) -> boolean")
        .summary("Whether a path selects a node, or an expression is true.")
        .example("xpath_boolean(" + DOCUMENT + ", 'a/c')", "false")
        .bind(call -> evaluate(call, XPathConstants.BOOLEAN, truth -> truth));
    number(
        define("xpath_double(string xml, string path) -> double", "xpath_number"),
        "double",
        "5.5",
        value -> value);
    number(
        define("xpath_float(string xml, string path) -> float"),
        "float",
        "5.5",
        value -> ((Double) value).floatValue());
    number(
        define("xpath_long(string xml, string path) -> bigint"),
        "long",
        "5",
        value -> ((Double) value).longValue());
    number(
        define("xpath_int(string xml, string path) -> int"),
        "int",
        "5",
        value -> ((Double) value).intValue());
    number(
        define("xpath_short(string xml, string path) -> smallint"),
        "short",
        "5",
        value -> ((Double) value).shortValue());
  }

  private static void number(
      Declaration declaration, String kind, String result, Conversion conversion) {
    declaration
        .summary(
            "An XPath expression's value as a number. If it has none: "
                + (result.contains(".") ? "NaN." : "0."))
        .example("xpath_" + kind + "(" + DOCUMENT + ", 'sum(a/b)')", result)
        .bind(call -> evaluate(call, XPathConstants.NUMBER, conversion));
  }

  private static Expression evaluate(Invocation call, QName kind, Conversion conversion) {
    return call.result()
        .perThread(
            () -> {
              DocumentBuilder parser = newParser();
              Object forNothing = kind.equals(XPathConstants.NODESET) ? List.of() : null;
              return row ->
                  row.set(
                      row.length(0) == 0 || row.length(1) == 0
                          ? forNothing
                          : conversion.apply(evaluate(row, parser, kind)));
            });
  }

  private static Object evaluate(Row row, DocumentBuilder parser, QName kind) {
    XPathExpression path = row.compiled(1, XmlFunctions::compile);
    try {
      return path.evaluate(parser.parse(new InputSource(new StringReader(row.getString(0)))), kind);
    } catch (SAXException | IOException e) {
      throw new SkepException(ErrorCode.INVALID_VALUE, "Invalid XML: " + e.getMessage(), e);
    } catch (XPathExpressionException e) {
      throw invalidPath(row.getString(1), e);
    }
  }

  private static List<String> values(NodeList nodes) {
    return IntStream.range(0, nodes.getLength())
        .mapToObj(i -> nodes.item(i).getNodeValue())
        .filter(Objects::nonNull)
        .toList();
  }

  private static DocumentBuilder newParser() {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
      factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      factory.setFeature("http://apache.org/xml/features/dom/defer-node-expansion", false);
      DocumentBuilder parser = factory.newDocumentBuilder();
      // The default handler prints each error as well as throwing it.
      parser.setErrorHandler(new DefaultHandler());
      return parser;
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException("The JDK's XML parser has these features", e);
    }
  }

  private static XPathExpression compile(String path) {
    try {
      XPathFactory factory = XPathFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      return factory.newXPath().compile(path);
    } catch (XPathExpressionException | XPathFactoryConfigurationException e) {
      throw invalidPath(path, e);
    }
  }

  private static SkepException invalidPath(String path, Exception cause) {
    return new SkepException(
        ErrorCode.INVALID_VALUE, "Invalid XPath expression '" + path + "'", cause);
  }
}
