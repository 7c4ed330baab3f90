/** What built-in functions are declared and implemented with. */
@NullMarked
package io.skep.hiveql.function.define;

import org.jspecify.annotations.NullMarked;
