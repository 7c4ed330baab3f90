/** Arrays, maps, structs and unions, and the functions that turn them into rows. */
@NullMarked
package io.skep.hiveql.function.collection;

import org.jspecify.annotations.NullMarked;
