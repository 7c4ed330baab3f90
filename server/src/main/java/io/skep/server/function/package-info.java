/** Users' functions, macros, scripts and the resources that they need. */
@NullMarked
package io.skep.server.function;

import org.jspecify.annotations.NullMarked;
