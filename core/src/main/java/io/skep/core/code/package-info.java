/** Users' jars, and the class loaders that keep them and Hive's apart from the server. */
@NullMarked
package io.skep.core.code;

import org.jspecify.annotations.NullMarked;
