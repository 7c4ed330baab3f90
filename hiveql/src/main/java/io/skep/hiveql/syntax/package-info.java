/** The syntax tree: what a statement says, as immutable records, before any name is resolved. */
@NullMarked
package io.skep.hiveql.syntax;

import org.jspecify.annotations.NullMarked;
