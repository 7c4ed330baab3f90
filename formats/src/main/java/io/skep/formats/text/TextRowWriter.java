package io.skep.formats.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.skep.core.catalog.Column;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.text.TextBuffer;
import io.skep.core.vector.Batch;
import io.skep.formats.io.Codec;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.RowWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CodingErrorAction;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes rows as lines, with the header and the footer that the table's readers will skip. */
final class TextRowWriter implements RowWriter {
  private final FormatOptions options;
  private final TextLayout layout;
  private final SerDe.Encoder encoder;
  private final byte[] lineEnd;
  private final OutputStream out;
  private final @Nullable Writer recoder;
  private final TextBuffer text = new TextBuffer();

  TextRowWriter(OutputStream file, FormatOptions options, SerDe serde) throws IOException {
    this.options = options;
    layout = TextLayout.of(options);
    encoder = serde.encoder(options, true);
    lineEnd =
        (layout.recordDelimiter().isEmpty() ? "\n" : layout.recordDelimiter()).getBytes(UTF_8);
    Optional<Codec> codec = Codec.forOutput(options.settings());
    out = codec.isPresent() ? codec.get().compress(file) : file;
    CodingErrorAction unmappable =
        options.strict() ? CodingErrorAction.REPORT : CodingErrorAction.REPLACE;
    recoder =
        layout.charset().equals(UTF_8)
            ? null
            : new OutputStreamWriter(
                out, layout.charset().newEncoder().onUnmappableCharacter(unmappable));
    String names =
        options.columns().stream()
            .map(Column::name)
            .collect(joining(serde.delimiter(options).orElse(" ")));
    for (int line = 0; line < layout.headerLines(); line++) {
      text.append(line == 0 ? names.replaceAll("[\r\n]", " ") : "");
      text.append(lineEnd);
    }
  }

  @Override
  public void write(Batch batch) throws IOException {
    for (int row = 0; row < batch.size(); row++) {
      encoder.encode(batch, row, text);
      text.append(lineEnd);
    }
    flush();
  }

  private void flush() throws IOException {
    if (recoder == null) {
      out.write(text.bytes(), 0, text.length());
    } else {
      try {
        recoder.write(text.toString());
      } catch (CharacterCodingException _) {
        throw SkepException.strict(
            ErrorCode.INVALID_VALUE,
            "A value for table %s holds a character that its encoding, %s, does not have"
                .formatted(options.table().name(), layout.charset()));
      }
    }
    text.clear();
  }

  @Override
  public long pendingBytes() {
    return 0;
  }

  @Override
  public void finish() throws IOException {
    for (int line = 0; line < layout.footerLines(); line++) {
      text.append(lineEnd);
    }
    flush();
    (recoder == null ? out : recoder).close();
  }

  @Override
  public void abandon() throws IOException {
    out.close();
  }
}
