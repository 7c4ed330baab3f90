/** JsonSerDe: one JSON object for each row. */
@NullMarked
package io.skep.formats.json;

import org.jspecify.annotations.NullMarked;
