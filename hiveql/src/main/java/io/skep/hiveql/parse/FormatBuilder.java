package io.skep.hiveql.parse;

import static io.skep.hiveql.parse.Terminals.identifier;
import static io.skep.hiveql.parse.Terminals.keyword;
import static io.skep.hiveql.parse.Terminals.optionalString;
import static io.skep.hiveql.parse.Terminals.position;
import static io.skep.hiveql.parse.Terminals.properties;
import static io.skep.hiveql.parse.Terminals.string;

import io.skep.hiveql.grammar.HiveQlParser;
import io.skep.hiveql.grammar.HiveQlParser.DelimiterContext;
import io.skep.hiveql.grammar.HiveQlParser.FileFormatContext;
import io.skep.hiveql.grammar.HiveQlParser.RowFormatContext;
import io.skep.hiveql.syntax.FileFormat;
import io.skep.hiveql.syntax.RowFormat;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Builds ROW FORMAT and STORED AS clauses. */
final class FormatBuilder {
  private FormatBuilder() {}

  static RowFormat rowFormat(RowFormatContext context) {
    if (context.serde != null) {
      return new RowFormat.Serde(string(context.serde), properties(context.properties()));
    }
    Map<String, String> properties = new LinkedHashMap<>();
    for (DelimiterContext delimiter : context.delimiter()) {
      String value = string(delimiter.STRING());
      if (properties.put(key(delimiter), value) != null) {
        throw SyntaxErrors.at(
            delimiter.getStart(), keyword(delimiter.getStart()) + " is given twice");
      }
      if (delimiter.FIELDS() != null) {
        properties.put("serialization.format", value);
      }
    }
    return new RowFormat.Delimited(Collections.unmodifiableMap(properties));
  }

  private static String key(DelimiterContext context) {
    return switch (context.getStart().getType()) {
      case HiveQlParser.FIELDS -> "field.delim";
      case HiveQlParser.COLLECTION -> "collection.delim";
      case HiveQlParser.MAP -> "mapkey.delim";
      case HiveQlParser.LINES -> "line.delim";
      case HiveQlParser.ESCAPED -> "escape.delim";
      default -> "serialization.null.format";
    };
  }

  static FileFormat fileFormat(FileFormatContext context) {
    if (context.identifier() != null) {
      return new FileFormat.Named(
          position(context), identifier(context).text().toUpperCase(Locale.ROOT));
    }
    return new FileFormat.Classes(
        position(context),
        string(context.input),
        string(context.output),
        optionalString(context.serde));
  }
}
