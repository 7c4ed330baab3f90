package io.skep.hiveql.analyzer;

import io.skep.hiveql.syntax.Identifier;
import io.skep.hiveql.syntax.Span;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The changes that turn a view's text into its expanded form. */
final class TextEdits {
  /** For queries whose text is not kept. */
  static final TextEdits NONE = new TextEdits(false);

  private final boolean recording;
  private final SortedMap<Span, String> edits =
      new TreeMap<>(java.util.Comparator.comparingInt(Span::start).thenComparingInt(Span::end));

  private TextEdits(boolean recording) {
    this.recording = recording;
  }

  static TextEdits recording() {
    return new TextEdits(true);
  }

  boolean isRecording() {
    return recording;
  }

  void replace(Span span, Supplier<String> text) {
    if (recording) {
      edits.put(span, text.get());
    }
  }

  void quote(@Nullable Identifier name) {
    if (name != null) {
      replace(name.span(), () -> Identifier.quote(name.text()));
    }
  }

  String applyTo(String text) {
    StringBuilder edited = new StringBuilder();
    int copied = 0;
    for (Map.Entry<Span, String> edit : edits.entrySet()) {
      edited.append(text, copied, edit.getKey().start()).append(edit.getValue());
      copied = edit.getKey().end();
    }
    return edited.append(text, copied, text.length()).toString();
  }
}
