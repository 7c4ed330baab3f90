/** What a running statement shares with the code that works for it. */
@NullMarked
package io.skep.core.task;

import org.jspecify.annotations.NullMarked;
