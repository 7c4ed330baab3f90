/** The catalog in SQL. */
@NullMarked
package io.skep.metastore.store;

import org.jspecify.annotations.NullMarked;
