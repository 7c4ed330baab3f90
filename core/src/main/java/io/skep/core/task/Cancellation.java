package io.skep.core.task;

import io.skep.core.error.SkepException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells everything that works for a statement to stop. Safe for use by many threads. A copy that a
 * plan takes to another process is never canceled.
 */
public final class Cancellation implements Serializable {
  private static final long serialVersionUID = 1;

  /** Ends an interest in cancellation. */
  public interface Registration extends AutoCloseable {
    @Override
    void close();
  }

  private final transient List<Runnable> actions = new ArrayList<>();
  private transient volatile @Nullable SkepException reason;

  /** Stops the work. The first reason given is the one that {@link #check} throws. */
  public synchronized void cancel(SkepException why) {
    if (reason == null) {
      reason = why;
      List.copyOf(actions).forEach(Runnable::run);
    }
  }

  public boolean isCanceled() {
    return reason != null;
  }

  /** Throws if the work should stop. Long loops call this once a batch. */
  public void check() {
    SkepException why = reason;
    if (why != null) {
      throw why;
    }
  }

  /** Runs a quick action on cancellation, and never after the registration has been closed. */
  public synchronized Registration onCancel(Runnable action) {
    if (reason != null) {
      action.run();
    }
    actions.add(action);
    return () -> forget(action);
  }

  private synchronized void forget(Runnable action) {
    actions.remove(action);
  }

  private Object readResolve() {
    return new Cancellation();
  }
}
