/** Copies a catalog from another metastore. */
@NullMarked
package io.skep.metastore.transfer;

import org.jspecify.annotations.NullMarked;
