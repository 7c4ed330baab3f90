/** Hive's types and values, as JDBC shows them. */
@NullMarked
package io.skep.jdbc.value;

import org.jspecify.annotations.NullMarked;
