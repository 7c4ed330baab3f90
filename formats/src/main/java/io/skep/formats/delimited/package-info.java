/** LazySimpleSerDe and MultiDelimitSerDe: fields between delimiters. */
@NullMarked
package io.skep.formats.delimited;

import org.jspecify.annotations.NullMarked;
