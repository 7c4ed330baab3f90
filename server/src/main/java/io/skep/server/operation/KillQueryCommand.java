package io.skep.server.operation;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.syntax.KillQuery;
import io.skep.server.Services;
import io.skep.server.command.Command;
import io.skep.server.command.Commands;
import io.skep.server.session.Session;
import java.time.Duration;
import java.util.List;

/** KILL QUERY. Users may stop their own statements, and admins anyone's. */
public final class KillQueryCommand {
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private KillQueryCommand() {}

  public static Command compile(KillQuery statement, Session session, Services services) {
    List<TrackedQuery> targets =
        statement.queryIds().stream().map(id -> find(id, session, services)).toList();
    return Commands.action(
        _ -> {
          targets.forEach(query -> query.cancel("The query was killed by " + session.user()));
          targets.forEach(query -> query.awaitEnd(PATIENCE));
        });
  }

  private static TrackedQuery find(String id, Session session, Services services) {
    return services
        .queries()
        .find(id)
        .filter(query -> services.visibleTo(session.user()).test(query.caller()))
        .orElseThrow(
            () ->
                new SkepException(
                    ErrorCode.INVALID_OPERATION,
                    "There is no query %s that %s may stop".formatted(id, session.user())));
  }
}
