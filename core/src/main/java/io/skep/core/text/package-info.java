/** Values to Hive's text and back, for casts, text files, partition values and results. */
@NullMarked
package io.skep.core.text;

import org.jspecify.annotations.NullMarked;
