/** From the values that a file holds to those of its table: types, calendars and zones. */
@NullMarked
package io.skep.formats.evolve;

import org.jspecify.annotations.NullMarked;
