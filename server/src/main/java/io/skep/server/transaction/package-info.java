/** Transactions on transactional tables, and the compaction and cleaning of their files. */
@NullMarked
package io.skep.server.transaction;

import org.jspecify.annotations.NullMarked;
