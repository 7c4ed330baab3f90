/** Functions over groups and windows. */
@NullMarked
package io.skep.hiveql.function.aggregate;

import org.jspecify.annotations.NullMarked;
