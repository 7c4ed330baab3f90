/** The one catalogue of errors that users see. */
@NullMarked
package io.skep.core.error;

import org.jspecify.annotations.NullMarked;
