package io.skep.engine.spark;

import io.skep.core.code.UserCode;
import io.skep.core.type.Type;
import io.skep.engine.cluster.Job;
import io.skep.engine.cluster.Reply;
import io.skep.engine.run.Numbering;
import io.skep.engine.spark.catalog.QueryObjects;
import io.skep.engine.spark.catalog.ScanTables;
import io.skep.engine.spark.data.SparkTypes;
import io.skep.engine.spark.ship.Shipper;
import io.skep.engine.spark.sql.SparkDialect;
import io.skep.engine.spark.task.EncodedBatch;
import io.skep.engine.spark.task.PipeTask;
import io.skep.engine.spark.task.TaskSupport;
import io.skep.engine.spark.task.WriteTask;
import io.skep.engine.sql.PlanWriter;
import io.skep.engine.sql.SqlText;
import io.skep.engine.write.StagedFile;
import io.skep.hiveql.plan.Fragment;
import io.skep.hiveql.plan.RowProcessor;
import io.skep.hiveql.plan.Sink;
import io.skep.warehouse.fs.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.storage.StorageLevel;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a job's fragments in turn. Its spools are kept on the executors' disks. */
final class SparkJob implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(SparkJob.class);

  /** How many partitions of a result the driver holds at once. */
  private static final int PARTITIONS_IN_FLIGHT = 4;

  private final SparkSession session;
  private final Job job;
  private final Consumer<Reply> server;
  private final TaskSupport support;
  private final Shipper shipper;
  private final QueryObjects objects;
  private final List<JavaRDD<?>> persisted = new ArrayList<>();

  SparkJob(SparkSession application, Job job, Consumer<Reply> server) {
    this.session = SparkSessions.create(application, job.settings());
    this.job = job;
    this.server = server;
    this.shipper = new Shipper(session.sparkContext());
    this.objects = new QueryObjects(shipper);
    this.support =
        new TaskSupport(
            job.queryId(),
            job.settings(),
            shipper.pack(UserCode.class, job.code()),
            session.sparkContext().collectionAccumulator());
  }

  void run() {
    try (StageLog stages = StageLog.start(session.sparkContext())) {
      for (Fragment fragment : job.plan().fragments()) {
        Reply.Finished finished = run(fragment);
        Stream.concat(support.takeLog().stream(), stages.take().stream())
            .forEach(line -> server.accept(new Reply.Log(line)));
        server.accept(finished);
      }
    }
  }

  @Override
  public void close() throws IOException {
    persisted.forEach(rows -> rows.unpersist(false));
    objects.close();
    shipper.close();
  }

  private Reply.Finished run(Fragment fragment) {
    List<Type> types = fragment.types();
    Location staging = job.staging().get(fragment.id());
    return switch (fragment.sink()) {
      case Sink.Write write when staging != null -> {
        List<StagedFile> files =
            rows(fragment, true)
                .mapPartitionsWithIndex(
                    new WriteTask(write.table(), staging, types, support), false)
                .collect();
        yield new Reply.Finished(
            files.stream().mapToLong(StagedFile::rows).sum(), List.copyOf(files));
      }
      case Sink.Results _, Sink.Write _ -> sendRows(rows(fragment, false), types);
      case Sink.Spool _ -> keep(fragment, rows(fragment, false).map(InternalRow::copy), types);
      case Sink.Pipe(RowProcessor processor) -> {
        JavaRDD<InternalRow> input = rows(fragment, true);
        // With no distribution, an order or a memory is of all the rows, which one stream must see.
        if (input.getNumPartitions() == 0) {
          input =
              JavaSparkContext.fromSparkContext(session.sparkContext()).parallelize(List.of(), 1);
        } else if (fragment.distribution().isEmpty()
            && (!fragment.ordering().isEmpty() || processor.remembersRows())) {
          input = input.coalesce(1);
        }
        PipeTask task = new PipeTask(shipper.pack(RowProcessor.class, processor), types, support);
        yield keep(fragment, input.mapPartitionsWithIndex(task, false), Numbering.types(processor));
      }
    };
  }

  /** The fragment's rows: sorted within each stream if it has several, and otherwise as a whole. */
  private JavaRDD<InternalRow> rows(Fragment fragment, boolean severalStreams) {
    ScanTables tables = new ScanTables(job.inputs(), support, session);
    PlanWriter writer = new PlanWriter(new SparkDialect(objects, tables));
    String sql;
    if (severalStreams && !fragment.distribution().isEmpty()) {
      sql =
          "SELECT %s FROM (%s DISTRIBUTE BY %s%s) AS t"
              .formatted(
                  SqlText.names(fragment.columns()),
                  writer.select(fragment.root().outputs(), fragment.root(), List.of()),
                  writer.expressions().list(fragment.distribution()),
                  writer.expressions().sorting(" SORT BY ", fragment.ordering()));
    } else {
      sql = writer.select(fragment.columns(), fragment.root(), fragment.ordering());
    }
    LOG.debug("{}: {}", job.queryId(), sql);
    return session.sql(sql).queryExecution().toRdd().toJavaRDD();
  }

  private Reply.Finished keep(Fragment fragment, JavaRDD<InternalRow> rows, List<Type> types) {
    long count = persist(rows);
    ((org.apache.spark.sql.classic.SparkSession) session)
        .internalCreateDataFrame(rows.rdd(), SparkTypes.struct(types), false)
        .createOrReplaceTempView(SparkDialect.spoolName(fragment.id()));
    return new Reply.Finished(count, List.of());
  }

  private Reply.Finished sendRows(JavaRDD<InternalRow> rows, List<Type> types) {
    JavaRDD<EncodedBatch> batches = rows.mapPartitions(part -> EncodedBatch.of(part, types));
    int partitions = batches.getNumPartitions();
    if (partitions > PARTITIONS_IN_FLIGHT) {
      // The whole cluster computes the result at once, though it is fetched a little at a time.
      persist(batches);
    }
    long count = 0;
    for (int first = 0; first < partitions; first += PARTITIONS_IN_FLIGHT) {
      int[] wave =
          IntStream.range(first, Math.min(partitions, first + PARTITIONS_IN_FLIGHT)).toArray();
      for (List<EncodedBatch> partition : batches.collectPartitions(wave)) {
        for (EncodedBatch batch : partition) {
          server.accept(new Reply.Rows(batch.bytes()));
          count += batch.rows();
        }
      }
    }
    return new Reply.Finished(count, List.of());
  }

  private long persist(JavaRDD<?> rows) {
    persisted.add(rows.persist(StorageLevel.DISK_ONLY()));
    return rows.count();
  }
}
