/** The {@code skep} command and its subcommands. */
@NullMarked
package io.skep.cli;

import org.jspecify.annotations.NullMarked;
