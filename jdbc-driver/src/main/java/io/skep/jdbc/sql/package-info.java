/** What the driver does to a statement's text: parameters, JDBC escapes and batches. */
@NullMarked
package io.skep.jdbc.sql;

import org.jspecify.annotations.NullMarked;
