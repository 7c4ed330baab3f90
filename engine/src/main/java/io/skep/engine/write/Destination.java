package io.skep.engine.write;

import io.skep.core.task.Parallel;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BatchSink;
import io.skep.engine.write.FileFactory.NewFile;
import io.skep.warehouse.fs.FileErrors;
import io.skep.warehouse.fs.FileService;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The files of one partition or bucket, which all streams share. Streams take turns at one file
 * until there is enough data to justify another, so a small write makes one file and a large one
 * uses every core.
 */
final class Destination implements BatchSink {
  static final int NO_BUCKET = -1;

  /** How many values must have been written for each file that is open beside the first. */
  private static final long VALUES_PER_EXTRA_FILE = 1_000_000;

  /** What the destinations of one write have in common. */
  record Shared(FileFactory factory, FileService files, Semaphore openFiles, long targetSize) {}

  /** Room for one open file. One thread at a time has it. */
  private static final class Slot {
    private @Nullable NewFile file;
    private long rows;
  }

  private final List<String> partition;
  private final int bucket;
  private final Shared shared;
  private final boolean direct;
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition returned = lock.newCondition();
  private final List<Slot> slots = new ArrayList<>(List.of(new Slot()));
  private final Deque<Slot> idle = new ArrayDeque<>(slots);
  private final AtomicInteger created = new AtomicInteger();
  private final AtomicLong values = new AtomicLong();
  private final Queue<StagedFile> finished = new ConcurrentLinkedQueue<>();

  Destination(List<String> partition, int bucket, Shared shared) {
    this.partition = partition;
    this.bucket = bucket;
    this.shared = shared;
    this.direct = shared.openFiles().tryAcquire();
  }

  /** Whether rows may be written as they come. If not, they must wait until the input has ended. */
  boolean isDirect() {
    return direct;
  }

  @Override
  public void accept(Batch batch) {
    Slot slot = borrow();
    try {
      write(slot, batch);
    } finally {
      giveBack(slot);
    }
  }

  void finish() {
    Parallel.forEach(slots, this::finish);
  }

  List<StagedFile> finished() {
    return finished.stream().sorted(Comparator.comparing(StagedFile::name)).toList();
  }

  void abandon() {
    for (Slot slot : slots) {
      if (slot.file != null) {
        slot.file.writer().close();
      }
    }
  }

  private void write(Slot slot, Batch batch) {
    NewFile file = slot.file;
    if (file == null) {
      file =
          shared
              .factory()
              .create(partition, bucket == NO_BUCKET ? created.getAndIncrement() : bucket);
      slot.file = file;
    }
    file.writer().accept(batch);
    values.addAndGet((long) batch.size() * batch.columns().size());
    slot.rows += batch.size();
    if (bucket == NO_BUCKET && file.writer().estimatedSize() >= shared.targetSize()) {
      finish(slot);
    }
  }

  private void finish(Slot slot) {
    NewFile file = slot.file;
    if (file == null) {
      return;
    }
    file.writer().finish();
    long size = file.writer().estimatedSize();
    file.writer().close();
    FileErrors.run("write", file.location(), () -> shared.files().sync(file.location()));
    finished.add(new StagedFile(partition, file.location(), file.name(), slot.rows, size));
    slot.file = null;
    slot.rows = 0;
  }

  private Slot borrow() {
    lock.lock();
    try {
      while (idle.isEmpty()) {
        if (bucket == NO_BUCKET
            && values.get() >= slots.size() * VALUES_PER_EXTRA_FILE
            && shared.openFiles().tryAcquire()) {
          slots.add(new Slot());
          return slots.getLast();
        }
        returned.awaitUninterruptibly();
      }
      return idle.pop();
    } finally {
      lock.unlock();
    }
  }

  private void giveBack(Slot slot) {
    lock.lock();
    try {
      idle.push(slot);
      returned.signalAll();
    } finally {
      lock.unlock();
    }
  }
}
