package io.skep.engine;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.TableName;
import io.skep.core.catalog.WriteIds;
import io.skep.core.task.TaskContext;
import io.skep.core.vector.BatchSink;
import io.skep.engine.write.FileOutput;
import io.skep.hiveql.plan.Sink;
import io.skep.warehouse.fs.FileService;
import java.util.Map;

/**
 * What a plan runs against. The caller holds a lease on the tables that it reads.
 *
 * @param catalog the session's view of the catalog, temporary tables included
 * @param results takes the rows of the fragment whose sink is {@link Sink.Results}
 * @param outputs gives the staging area of each {@link Sink.Write}, by its fragment's id
 * @param snapshots what the plan sees of each transactional table that it reads
 */
public record Execution(
    TaskContext task,
    Catalog catalog,
    FileService files,
    BatchSink results,
    Map<Integer, FileOutput> outputs,
    Map<TableName, WriteIds> snapshots) {}
