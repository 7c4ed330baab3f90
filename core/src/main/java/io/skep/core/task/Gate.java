package io.skep.core.task;

/** Where a statement waits for its share of the engine. */
@FunctionalInterface
public interface Gate {
  /** Lets every statement in at once. */
  Gate OPEN = _ -> () -> {};

  /** A statement's time on the engine. */
  interface Turn extends AutoCloseable {
    @Override
    void close();
  }

  /** Waits for a turn. An engine calls it once it knows how many bytes of files it will read. */
  Turn enter(long inputBytes);
}
