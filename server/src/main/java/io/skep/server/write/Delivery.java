package io.skep.server.write;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Partition;
import io.skep.core.catalog.Table;
import io.skep.engine.write.StagedFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The files that one branch of a statement brings to a table.
 *
 * @param files by partition. A partition with none is still created, or emptied by an overwrite
 */
record Delivery(WriteTarget target, Map<List<String>, List<StagedFile>> files) {
  /** The partition that the statement names in full is written even if no row went to it. */
  static Delivery of(WriteTarget target, List<String> staticValues, List<StagedFile> staged) {
    Map<List<String>, List<StagedFile>> files = new LinkedHashMap<>();
    if (staticValues.size() == target.table().partitionColumns().size()) {
      files.put(staticValues, new ArrayList<>());
    }
    staged.forEach(
        file -> files.computeIfAbsent(file.partition(), _ -> new ArrayList<>()).add(file));
    return new Delivery(target, files);
  }

  /** The records of those of the written partitions that the catalog has. */
  Map<List<String>, Partition> existingPartitions(Catalog catalog) {
    Table table = target.table();
    if (!table.isPartitioned() || files.isEmpty()) {
      return Map.of();
    }
    return catalog.partitionsByValues(table.name(), List.copyOf(files.keySet())).stream()
        .collect(Collectors.toMap(Partition::values, partition -> partition));
  }
}
