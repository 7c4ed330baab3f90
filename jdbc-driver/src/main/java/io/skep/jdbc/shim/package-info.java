/** A class that the build renames, in one variant of the jar, to the name of Apache's driver. */
@NullMarked
package io.skep.jdbc.shim;

import org.jspecify.annotations.NullMarked;
