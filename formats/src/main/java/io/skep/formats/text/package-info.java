/** Text files: lines, their encoding and their compression. */
@NullMarked
package io.skep.formats.text;

import org.jspecify.annotations.NullMarked;
