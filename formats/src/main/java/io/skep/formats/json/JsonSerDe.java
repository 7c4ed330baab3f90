package io.skep.formats.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.skep.core.vector.Vector;
import io.skep.formats.io.BadDataException;
import io.skep.formats.serde.Records;
import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FormatOptions;
import io.skep.formats.spi.OpenSplit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hive's JsonSerDe. A value of the wrong kind reads as NULL; a line that is not JSON is an error.
 */
public final class JsonSerDe implements SerDe {
  static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  private static final int SHOWN_LENGTH = 60;

  @Override
  public Decoder decoder(OpenSplit split) {
    List<@Nullable Vector> columns = split.storageVectors();
    List<JsonReaders.Member> members = new ArrayList<>();
    JsonReaders readers = new JsonReaders(split.options());
    for (int i = 0; i < columns.size(); i++) {
      Vector column = columns.get(i);
      if (column != null) {
        int position = split.spec().projection().get(i);
        int projected = i;
        members.add(
            new JsonReaders.Member(
                split.spec().storage().columns().get(position).name(),
                position,
                column,
                () -> split.countUnparsed(projected)));
      }
    }
    JsonReaders.Reader object = readers.object(members);
    return Decoder.byRow(columns, (records, row) -> read(object, members, records, row));
  }

  private static void read(
      JsonReaders.Reader object, List<JsonReaders.Member> members, Records records, int row)
      throws IOException {
    int start = records.start(row);
    try (JsonParser parser = JSON.createParser(records.data(), start, records.end(row) - start)) {
      JsonToken first = parser.nextToken();
      if (first == null || first == JsonToken.VALUE_NULL) {
        members.forEach(member -> member.vector().setNull(row));
      } else if (!object.read(parser, row)) {
        throw malformed(records, row, "it is not an object");
      }
      if (parser.nextToken() != null) {
        throw malformed(records, row, "more follows the object");
      }
    } catch (JsonProcessingException e) {
      throw malformed(records, row, e.getOriginalMessage().split(" \\(|\\n", 2)[0]);
    }
  }

  private static BadDataException malformed(Records records, int row, String why) {
    String line = records.text(row);
    return new BadDataException(
        "the line at byte %d, %s, is malformed JSON: %s. JsonSerDe needs one whole object on each line"
            .formatted(
                records.offset(row),
                line.length() > SHOWN_LENGTH ? line.substring(0, SHOWN_LENGTH) + "..." : line,
                why));
  }

  @Override
  public Encoder encoder(FormatOptions options, boolean lines) {
    return new JsonEncoder(options);
  }

  static boolean hasRawBinary(FormatOptions options) {
    return options.find("json.binary.format").orElse("base64").equalsIgnoreCase("rawstring");
  }
}
