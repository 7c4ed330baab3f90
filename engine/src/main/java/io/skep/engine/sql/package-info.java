/** Writes plans as an engine's SQL. No user's text gets into it except as a quoted constant. */
@NullMarked
package io.skep.engine.sql;

import org.jspecify.annotations.NullMarked;
