/** The statements that add, replace and rearrange a table's files. */
@NullMarked
package io.skep.server.write;

import org.jspecify.annotations.NullMarked;
