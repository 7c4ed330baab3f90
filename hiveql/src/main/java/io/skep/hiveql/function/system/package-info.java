/** Functions that tell of the session, or reach into the server's JVM and files. */
@NullMarked
package io.skep.hiveql.function.system;

import org.jspecify.annotations.NullMarked;
