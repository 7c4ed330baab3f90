/** File formats, to and from column batches. Each is one package behind {@link Format}. */
@NullMarked
package io.skep.formats;

import org.jspecify.annotations.NullMarked;
