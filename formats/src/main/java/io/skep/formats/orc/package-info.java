/** ORC. Streams are decoded straight into Skep's vectors; orc-core writes them. */
@NullMarked
package io.skep.formats.orc;

import org.jspecify.annotations.NullMarked;
