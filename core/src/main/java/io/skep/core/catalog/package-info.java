/** What the metastore knows, as Skep's own records, and the interface to it. */
@NullMarked
package io.skep.core.catalog;

import org.jspecify.annotations.NullMarked;
