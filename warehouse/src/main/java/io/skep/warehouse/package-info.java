@NullMarked
package io.skep.warehouse;

import org.jspecify.annotations.NullMarked;
