package io.skep.udf;

import io.skep.core.error.SkepException;
import io.skep.core.task.Cancellation;
import org.jspecify.annotations.Nullable;

/**
 * Calls one instance of a user's function, from one thread at a time. Canceling the statement
 * interrupts the thread while it is in the function, and at no other time.
 */
final class Invoker {
  private final UserClass user;
  private final ClassLoader loader;
  private final Cancellation cancellation;
  private final Visit visit = new Visit();

  Invoker(UserClass user, Cancellation cancellation) {
    this.user = user;
    this.loader = user.code().loader();
    this.cancellation = cancellation;
    // The cancellation is the statement's own, so the interest in it needs no end.
    var _ = cancellation.onCancel(visit::interrupt);
  }

  /** Throws if the statement is canceled. A loop within one call does this for each row. */
  void check() {
    cancellation.check();
  }

  <T extends @Nullable Object> T call(UserClass.Work<T> work) {
    visit.begin();
    try {
      check();
      return user.call(loader, work);
    } catch (SkepException e) {
      // Whatever an interrupted function throws, the cause is the cancellation.
      check();
      throw e;
    } finally {
      visit.end();
    }
  }

  void run(UserClass.Action action) {
    boolean _ = call(action.asWork());
  }

  /** The history of queries keeps this, through the cancellation, so it holds no class loader. */
  private static final class Visit {
    private @Nullable Thread thread;
    private boolean interrupted;

    synchronized void begin() {
      thread = Thread.currentThread();
    }

    synchronized void interrupt() {
      if (thread != null) {
        interrupted = true;
        thread.interrupt();
      }
    }

    synchronized void end() {
      thread = null;
      if (interrupted) {
        // The thread goes on to work for other statements.
        boolean _ = Thread.interrupted();
      }
    }
  }
}
