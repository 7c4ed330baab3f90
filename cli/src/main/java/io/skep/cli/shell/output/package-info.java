/** The forms in which the shell prints rows. */
@NullMarked
package io.skep.cli.shell.output;

import org.jspecify.annotations.NullMarked;
