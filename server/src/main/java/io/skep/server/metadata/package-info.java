/** The catalog as JDBC and ODBC clients browse it. */
@NullMarked
package io.skep.server.metadata;

import org.jspecify.annotations.NullMarked;
