package io.skep.hiveql.explain;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One operator of a plan as EXPLAIN shows it.
 *
 * @param details in the order in which they are shown. A value is a string or a number
 */
public record Step(String operator, Map<String, Object> details, List<Step> inputs) {
  private static final String INDENT = "  ";

  /** The steps as an indented tree, each above its inputs. */
  public static List<String> lines(List<Step> steps) {
    List<String> lines = new ArrayList<>();
    steps.forEach(step -> step.print("", lines));
    return lines;
  }

  public static String json(List<Step> fragments) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartObject();
      write("fragments", fragments, json);
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private void print(String margin, List<String> lines) {
    lines.add(margin + operator);
    details.forEach((name, value) -> lines.add(margin + INDENT + INDENT + name + ": " + value));
    inputs.forEach(input -> input.print(margin + INDENT, lines));
  }

  private static void write(String field, List<Step> steps, JsonGenerator json) throws IOException {
    json.writeArrayFieldStart(field);
    for (Step step : steps) {
      json.writeStartObject();
      json.writeStringField("operator", step.operator);
      for (Map.Entry<String, Object> detail : step.details.entrySet()) {
        json.writeObjectField(detail.getKey(), detail.getValue());
      }
      write("inputs", step.inputs, json);
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
