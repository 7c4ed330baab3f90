/** The shell, which takes the place of both beeline and hive. */
@NullMarked
package io.skep.cli.shell;

import org.jspecify.annotations.NullMarked;
