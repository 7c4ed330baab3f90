package io.skep.engine.spark;

import io.skep.engine.cluster.Job;
import io.skep.engine.cluster.Link;
import io.skep.engine.cluster.Reply;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import org.apache.spark.SparkJobInfo;
import org.apache.spark.SparkStageInfo;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.JavaSparkStatusTracker;
import org.apache.spark.sql.SparkSession;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves one job: runs it, reports its progress, and cancels it if the server hangs up. */
record JobConnection(SparkSession spark, Link link) implements Runnable {
  private static final Logger LOG = LoggerFactory.getLogger(JobConnection.class);
  private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(500);

  @Override
  public void run() {
    try (link) {
      Job job = link.receive(Job.class);
      String group = job.queryId() + "-" + Thread.currentThread().threadId();
      spark.sparkContext().setJobGroup(group, job.queryId(), true);
      // One pool for each query shares the cluster fairly between them.
      spark.sparkContext().setLocalProperty("spark.scheduler.pool", poolOf(group));
      Thread.startVirtualThread(() -> cancelOnHangUp(group));
      Thread.startVirtualThread(() -> reportProgress(group));
      try (SparkJob run = new SparkJob(spark, job, this::send)) {
        run.run();
      } catch (Throwable failure) {
        LOG.warn("Query {} failed", job.queryId(), failure);
        link.send(SparkFailures.translate(failure, job.queryId()));
      }
    } catch (IOException e) {
      LOG.info("The server hung up: {}", e.toString());
    }
  }

  /** Spark never forgets a pool, so queries share a fixed number. */
  private static String poolOf(String group) {
    return "skep-" + Math.floorMod(group.hashCode(), Long.SIZE);
  }

  private void send(Reply reply) {
    try {
      link.send(reply);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void cancelOnHangUp(String group) {
    try {
      link.receive(Job.class);
    } catch (IOException e) {
      spark.sparkContext().cancelJobGroupAndFutureJobs(group);
    }
  }

  private void reportProgress(String group) {
    JavaSparkStatusTracker tracker =
        JavaSparkContext.fromSparkContext(spark.sparkContext()).statusTracker();
    try {
      while (true) {
        Thread.sleep(PROGRESS_INTERVAL);
        link.send(new Reply.Progress(shareDone(tracker, group)));
      }
    } catch (IOException | InterruptedException e) {
      LOG.debug("{} has ended", group, e);
    }
  }

  /** Adaptive execution adds stages as it goes, so this is the share of those known so far. */
  private static double shareDone(JavaSparkStatusTracker tracker, String group) {
    long done = 0;
    long all = 1;
    for (int id : tracker.getJobIdsForGroup(group)) {
      SparkJobInfo job = tracker.getJobInfo(id);
      for (int stageId : job == null ? new int[0] : job.stageIds()) {
        SparkStageInfo stage = tracker.getStageInfo(stageId);
        if (stage != null && stage.submissionTime() > 0) {
          done += stage.numCompletedTasks();
          all += stage.numTasks();
        }
      }
    }
    return (double) done / all;
  }
}
