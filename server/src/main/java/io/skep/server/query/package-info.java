/** Queries and EXPLAIN: from a session's statement to a plan, and from a plan to rows. */
@NullMarked
package io.skep.server.query;

import org.jspecify.annotations.NullMarked;
