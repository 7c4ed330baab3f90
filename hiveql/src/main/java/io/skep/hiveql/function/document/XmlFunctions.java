package io.skep.hiveql.function.document;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.ArrayType;
import io.skep.hiveql.function.define.Declaration;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.function.define.Row;
import io.skep.hiveql.plan.Expression;
import java.io.IOException;
import java.io.Serializable;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.jaxen.BaseXPath;
import org.jaxen.JaxenException;
import org.jaxen.XPath;
import org.jaxen.XPathFunctionContext;
import org.jaxen.dom.DocumentNavigator;
import org.w3c.dom.Document;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Evaluates XPath 1.0 over XML text. Nothing outside the text is ever read. */
public final class XmlFunctions extends Family {
  private static final String DOCUMENT = "'<a><b>2</b><b>3.5</b></a>'";

  /** Gives a function's result for a path in a document. */
  private interface Query extends Serializable {
    Object run(XPath path, Document document) throws JaxenException;
  }

  /** Narrows a number to a function's type. */
  private interface Conversion extends Function<Number, Object>, Serializable {}

  public XmlFunctions() {
    super("XML");
    define("xpath(string xml, string path) -> array<string>")
        .summary("The text and attribute nodes that a path selects.")
        .example("xpath(" + DOCUMENT + ", 'a/b/text()')", "[\"2\",\"3.5\"]")
        .bind(call -> evaluate(call, XmlFunctions::values));
    define("xpath_string(string xml, string path) -> string")
        .summary("The text of the first node that a path selects; empty if there is none.")
        .example("xpath_string(" + DOCUMENT + ", 'a/b[2]')", "3.5")
        .bind(call -> evaluate(call, XPath::stringValueOf));
    define("xpath_boolean(string xml, string path) -> boolean")
        .summary("Whether a path selects a node, or an expression is true.")
        .example("xpath_boolean(" + DOCUMENT + ", 'a/c')", "false")
        .bind(call -> evaluate(call, XPath::booleanValueOf));
    number(
        define("xpath_double(string xml, string path) -> double", "xpath_number"),
        "double",
        "5.5",
        Number::doubleValue);
    number(
        define("xpath_float(string xml, string path) -> float"),
        "float",
        "5.5",
        Number::floatValue);
    number(define("xpath_long(string xml, string path) -> bigint"), "long", "5", Number::longValue);
    number(define("xpath_int(string xml, string path) -> int"), "int", "5", Number::intValue);
    number(
        define("xpath_short(string xml, string path) -> smallint"),
        "short",
        "5",
        Number::shortValue);
  }

  private static void number(
      Declaration declaration, String kind, String result, Conversion conversion) {
    declaration
        .summary(
            "An XPath expression's value as a number. If it has none: "
                + (result.contains(".") ? "NaN." : "0."))
        .example("xpath_" + kind + "(" + DOCUMENT + ", 'sum(a/b)')", result)
        .bind(
            call ->
                evaluate(call, (path, document) -> conversion.apply(path.numberValueOf(document))));
  }

  private static Expression evaluate(Invocation call, Query query) {
    boolean list = call.resultType() instanceof ArrayType;
    return call.result()
        .perThread(
            () -> {
              DocumentBuilder parser = newParser();
              Object forNothing = list ? List.of() : null;
              return row ->
                  row.set(
                      row.length(0) == 0 || row.length(1) == 0
                          ? forNothing
                          : evaluate(row, parser, query));
            });
  }

  private static Object evaluate(Row row, DocumentBuilder parser, Query query) {
    XPath path = row.compiled(1, XmlFunctions::compile);
    try {
      return query.run(path, parser.parse(new InputSource(new StringReader(row.getString(0)))));
    } catch (SAXException | IOException e) {
      throw new SkepException(ErrorCode.INVALID_VALUE, "Invalid XML: " + e.getMessage(), e);
    } catch (JaxenException e) {
      throw invalidPath(row.getString(1), e);
    }
  }

  private static List<String> values(XPath path, Document document) throws JaxenException {
    List<String> values = new ArrayList<>();
    for (Object found : path.selectNodes(document)) {
      if (!(found instanceof Node node)) {
        throw new JaxenException("It selects no nodes");
      }
      if (node.getNodeValue() != null) {
        values.add(node.getNodeValue());
      }
    }
    return values;
  }

  private static DocumentBuilder newParser() {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setCoalescing(true);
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

  /** Jaxen is several times faster than the JDK's XPath, which sets itself up for each document. */
  private static XPath compile(String text) {
    try {
      XPath path = new BaseXPath(text, new LocalNames());
      // Jaxen's own extensions include one that fetches documents.
      path.setFunctionContext(new XPathFunctionContext(false));
      path.setNamespaceContext(_ -> "");
      return path;
    } catch (JaxenException e) {
      throw invalidPath(text, e);
    }
  }

  private static SkepException invalidPath(String path, JaxenException cause) {
    return new SkepException(
        ErrorCode.INVALID_VALUE,
        "Invalid XPath expression '" + path + "': " + cause.getMessage(),
        cause);
  }

  /** As in Hive, names match whatever their namespace. */
  private static final class LocalNames extends DocumentNavigator {
    private static final long serialVersionUID = 1;

    @Override
    public String getElementName(Object element) {
      return localName(element);
    }

    @Override
    public String getAttributeName(Object attribute) {
      return localName(attribute);
    }

    private static String localName(Object node) {
      String name = ((Node) node).getNodeName();
      return name.substring(name.indexOf(':') + 1);
    }
  }
}
