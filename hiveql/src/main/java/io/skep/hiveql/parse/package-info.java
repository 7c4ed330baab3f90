/** Turns text into syntax trees, and scripts into statements. */
@NullMarked
package io.skep.hiveql.parse;

import org.jspecify.annotations.NullMarked;
