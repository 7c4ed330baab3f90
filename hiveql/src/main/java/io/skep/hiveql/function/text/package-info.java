/** Functions over text. They work on UTF-8 bytes and count code points. */
@NullMarked
package io.skep.hiveql.function.text;

import org.jspecify.annotations.NullMarked;
