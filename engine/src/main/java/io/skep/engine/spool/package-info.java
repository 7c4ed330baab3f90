/** Batches kept for later: in memory while they are few, and then on disk. */
@NullMarked
package io.skep.engine.spool;

import org.jspecify.annotations.NullMarked;
