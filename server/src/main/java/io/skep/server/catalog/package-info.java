/** The catalog as one session sees it. */
@NullMarked
package io.skep.server.catalog;

import org.jspecify.annotations.NullMarked;
