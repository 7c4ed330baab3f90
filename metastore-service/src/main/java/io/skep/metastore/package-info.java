/** Opens the metastore, and holds its settings. */
@NullMarked
package io.skep.metastore;

import org.jspecify.annotations.NullMarked;
