/** What each format's package implements, and what it is given to work with. */
@NullMarked
package io.skep.formats.spi;

import org.jspecify.annotations.NullMarked;
