/** Bytes in and out of files: positioned reads, buffers, codecs and errors. */
@NullMarked
package io.skep.formats.io;

import org.jspecify.annotations.NullMarked;
