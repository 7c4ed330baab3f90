package io.skep.hiveql.function;

import io.skep.core.settings.Settings;
import io.skep.core.task.Cancellation;
import io.skep.hiveql.plan.ConstantFolder;
import java.time.Instant;

/**
 * What a function may know about the statement that calls it.
 *
 * @param now when the statement began: the one value of {@code current_timestamp}
 */
public record BindContext(
    Settings settings,
    String user,
    String database,
    String queryId,
    Cancellation cancellation,
    Instant now,
    ConstantFolder folder) {
  public BindContext withSettings(Settings others) {
    return new BindContext(others, user, database, queryId, cancellation, now, folder);
  }
}
