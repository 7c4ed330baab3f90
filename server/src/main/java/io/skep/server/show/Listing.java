package io.skep.server.show;

import io.skep.core.catalog.Column;
import io.skep.core.type.Primitive;
import io.skep.hiveql.parse.StringLiterals;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of a SHOW or DESCRIBE, whose columns are all text. */
final class Listing {
  private static final int PADDED_WIDTH = 20;

  private final List<List<@Nullable String>> rows = new ArrayList<>();
  private final int width;

  private Listing(int width) {
    this.width = width;
  }

  /** A command that lists what the writer adds when it runs. */
  static Command command(List<String> columns, Consumer<Listing> writer) {
    return Commands.rows(
        columns.stream().map(name -> new Column(name, Primitive.STRING)).toList(),
        _ -> {
          Listing listing = new Listing(columns.size());
          writer.accept(listing);
          return listing.rows;
        });
  }

  /** Adds a row. Cells that are left out are NULL. */
  void add(@Nullable String... cells) {
    rows.add(Arrays.asList(Arrays.copyOf(cells, width)));
  }

  /** Adds a row whose cells are padded as Hive pads them. */
  void addPadded(String... cells) {
    add(Stream.of(cells).map(Listing::pad).toArray(String[]::new));
  }

  /** Adds a blank row and a heading. */
  void addSection(String heading) {
    add("");
    add("# " + heading);
  }

  static String pad(String text) {
    return text + " ".repeat(Math.max(0, PADDED_WIDTH - text.length()));
  }

  /** Text on one line, with Java's escapes for what is not printable. */
  static String escape(String text) {
    String literal = StringLiterals.quote(text);
    return literal
        .substring(1, literal.length() - 1)
        .replace("\\'", "'")
        .replace("\\u0024{", "${")
        .replace("\"", "\\\"");
  }

  /** A comment on one line. */
  static String comment(Column column) {
    return column.comment() == null ? "" : escape(column.comment());
  }

  static String oneLine(String text) {
    return text.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t");
  }
}
