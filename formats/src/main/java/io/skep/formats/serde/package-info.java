/** How one record of a text file or a SequenceFile stands for a row. */
@NullMarked
package io.skep.formats.serde;

import org.jspecify.annotations.NullMarked;
