/** Settings: typed declarations over Hive's key-value pairs. */
@NullMarked
package io.skep.core.settings;

import org.jspecify.annotations.NullMarked;
