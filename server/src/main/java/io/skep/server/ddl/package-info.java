/** Statements that define databases, tables, views and partitions. */
@NullMarked
package io.skep.server.ddl;

import org.jspecify.annotations.NullMarked;
