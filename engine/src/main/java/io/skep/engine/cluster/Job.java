package io.skep.engine.cluster;

import io.skep.core.code.UserCode;
import io.skep.core.settings.Settings;
import io.skep.engine.run.PlanInputs;
import io.skep.hiveql.plan.Plan;
import io.skep.warehouse.fs.Location;
import java.io.Serializable;
import java.util.Map;

/**
 * A plan for the Spark driver to run.
 *
 * @param staging where executors put the files of each writing fragment, by its id. The rows of a
 *     writing fragment that has no entry go back to the server
 */
public record Job(
    String queryId,
    Settings settings,
    UserCode code,
    Plan plan,
    PlanInputs inputs,
    Map<Integer, Location> staging)
    implements Serializable {}
