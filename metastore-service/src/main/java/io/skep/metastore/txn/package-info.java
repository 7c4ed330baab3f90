/** Transactions, write ids, compactions and Hive's locks, in SQL. */
@NullMarked
package io.skep.metastore.txn;

import org.jspecify.annotations.NullMarked;
