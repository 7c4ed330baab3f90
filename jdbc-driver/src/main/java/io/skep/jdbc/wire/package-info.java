/** The driver's side of the HiveServer2 protocol: transports, calls and fetched batches. */
@NullMarked
package io.skep.jdbc.wire;

import org.jspecify.annotations.NullMarked;
