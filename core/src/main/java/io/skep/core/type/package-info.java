/** Hive's data types. */
@NullMarked
package io.skep.core.type;

import org.jspecify.annotations.NullMarked;
