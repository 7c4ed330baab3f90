package io.skep.benchmarks;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;

/**
 * One thing to time.
 *
 * @param group tasks of one group are added up, and compared between products
 * @param variant tells apart the ways in which one product does the task; often empty
 * @param subject tasks with one subject and name must give one answer, whatever their groups
 */
record Task(String group, String variant, String name, String subject, Work work) {
  Task(String group, String variant, String name, Work work) {
    this(group, variant, name, group, work);
  }

  /** How long the timed part took, and what it found. */
  record Result(Duration time, Answer answer) {}

  /** Does the task once. */
  @FunctionalInterface
  interface Work {
    Result run() throws SQLException;
  }

  /** Finds an answer. */
  @FunctionalInterface
  interface Question {
    Answer ask() throws SQLException;
  }

  static Task query(String group, String name, Connection connection, String sql) {
    return new Task(group, "", name, () -> timed(() -> Answer.of(connection, sql)));
  }

  Task about(String other) {
    return new Task(group, variant, name, other, work);
  }

  static Result timed(Question question) throws SQLException {
    long start = System.nanoTime();
    Answer answer = question.ask();
    return new Result(Duration.ofNanos(System.nanoTime() - start), answer);
  }
}
