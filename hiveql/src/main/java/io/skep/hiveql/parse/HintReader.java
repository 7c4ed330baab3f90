package io.skep.hiveql.parse;

import io.skep.hiveql.grammar.HiveQlParser.ProjectionContext;
import io.skep.hiveql.syntax.Select;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;

/** Hints are comments to the grammar, so they are found in the text before a SELECT's items. */
final class HintReader {
  private static final Pattern MAP_JOIN = Pattern.compile("\\bmapjoin\\s*+\\(([^()]*+)\\)");

  private HintReader() {}

  static Select.Hints read(ProjectionContext projection) {
    if (projection.selectItems() == null) {
      return Select.Hints.NONE;
    }
    Token start = projection.getStart();
    int end = projection.selectItems().getStart().getStartIndex() - 1;
    String text = start.getInputStream().getText(Interval.of(start.getStartIndex(), end));
    int hint = text.indexOf("/*+");
    if (hint < 0) {
      return Select.Hints.NONE;
    }
    return new Select.Hints(
        true,
        MAP_JOIN
            .matcher(text.substring(hint).toLowerCase(Locale.ROOT))
            .results()
            .flatMap(found -> Stream.of(found.group(1).split(",")))
            .map(name -> name.replace("`", "").strip())
            .collect(Collectors.toUnmodifiableSet()));
  }
}
