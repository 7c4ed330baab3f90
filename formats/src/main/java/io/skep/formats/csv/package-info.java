/** OpenCSVSerde: quoted fields, all of them strings. */
@NullMarked
package io.skep.formats.csv;

import org.jspecify.annotations.NullMarked;
