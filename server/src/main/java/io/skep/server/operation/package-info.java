/** The life of sessions and their statements: running, queueing, results and expiry. */
@NullMarked
package io.skep.server.operation;

import org.jspecify.annotations.NullMarked;
