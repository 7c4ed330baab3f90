/** Hive's layout of transactional tables: bases, deltas, delete deltas and row ids. */
@NullMarked
package io.skep.formats.acid;

import org.jspecify.annotations.NullMarked;
