package io.skep.server.query;

import io.skep.hiveql.analyzer.Analysis;
import io.skep.server.command.Command;

/** A command that runs a plan, which EXPLAIN can therefore show. */
public interface PlannedCommand extends Command {
  Analysis analysis();
}
