/** The typed plan: what the analyzer produces and every engine runs. */
@NullMarked
package io.skep.hiveql.plan;

import org.jspecify.annotations.NullMarked;
