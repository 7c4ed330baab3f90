/** RegexSerDe: the groups of a pattern as columns. */
@NullMarked
package io.skep.formats.regex;

import org.jspecify.annotations.NullMarked;
