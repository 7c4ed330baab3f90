package io.skep.server.query;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.engine.scan.ScanFiles;
import io.skep.hiveql.analyzer.Analysis;
import io.skep.warehouse.layout.PartitionNames;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;

/** EXPLAIN DEPENDENCY: what a statement reads, in the JSON that lineage tools take from Hive. */
final class Dependencies {
  private Dependencies() {}

  static String json(Analysis analysis, List<ScanFiles> scans) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartObject();
      json.writeArrayFieldStart("input_tables");
      for (Analysis.Input input : analysis.inputs()) {
        json.writeStartObject();
        json.writeStringField("tablename", nameOf(input.table().name()));
        json.writeStringField("tabletype", input.table().kind().name());
        if (input.view() != null) {
          json.writeStringField("tableParents", "[" + nameOf(input.view()) + "]");
        }
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeArrayFieldStart("input_partitions");
      for (String partition :
          scans.stream().flatMap(Dependencies::partitions).distinct().toList()) {
        json.writeStartObject();
        json.writeStringField("partitionName", partition);
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static Stream<String> partitions(ScanFiles files) {
    Table table = files.scan().table();
    return files.partitions().stream()
        .map(
            values ->
                nameOf(table.name()) + "@" + PartitionNames.of(table.partitionColumns(), values));
  }

  private static String nameOf(TableName table) {
    return table.database() + "@" + table.table();
  }
}
