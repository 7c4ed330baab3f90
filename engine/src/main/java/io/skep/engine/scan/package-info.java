/** Finds the partitions and files that a scan needs, and reads them. */
@NullMarked
package io.skep.engine.scan;

import org.jspecify.annotations.NullMarked;
