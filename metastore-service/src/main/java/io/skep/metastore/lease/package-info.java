/** Leases on tables and the intents of writes. */
@NullMarked
package io.skep.metastore.lease;

import org.jspecify.annotations.NullMarked;
