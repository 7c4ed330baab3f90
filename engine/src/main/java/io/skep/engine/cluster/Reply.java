package io.skep.engine.cluster;

import io.skep.core.error.ErrorCode;
import io.skep.engine.write.StagedFile;
import java.io.Serializable;
import java.util.List;

/** What the driver says about a job. It ends with the last fragment's end, or with a failure. */
public sealed interface Reply extends Serializable {
  /** A batch for the running fragment's sink, as {@link BatchEncoder} writes it. */
  record Rows(byte[] batch) implements Reply {}

  record Log(String line) implements Reply {}

  /** How much of the running fragment is done, from 0 to 1. */
  record Progress(double share) implements Reply {}

  /** The running fragment has ended, and these are the files that executors wrote for it. */
  record Finished(long rows, List<StagedFile> files) implements Reply {}

  record Failed(ErrorCode code, String message) implements Reply {}
}
