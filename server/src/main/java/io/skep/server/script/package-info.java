/** TRANSFORM: rows that stream through a user's program. */
@NullMarked
package io.skep.server.script;

import org.jspecify.annotations.NullMarked;
