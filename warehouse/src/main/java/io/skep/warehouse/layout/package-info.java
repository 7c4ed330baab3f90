@NullMarked
package io.skep.warehouse.layout;

import org.jspecify.annotations.NullMarked;
