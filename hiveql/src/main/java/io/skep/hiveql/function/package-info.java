/**
 * The function catalog: each function's name, help, typing rule and implementation, defined once.
 */
@NullMarked
package io.skep.hiveql.function;

import org.jspecify.annotations.NullMarked;
