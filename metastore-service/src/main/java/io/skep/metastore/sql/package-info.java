/** Connections, transactions and migrations, for SQLite and MySQL alike. */
@NullMarked
package io.skep.metastore.sql;

import org.jspecify.annotations.NullMarked;
