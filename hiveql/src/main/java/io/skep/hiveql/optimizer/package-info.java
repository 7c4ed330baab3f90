/**
 * The rewrites that decide what is read: which columns, and which partitions, files and row groups.
 * Join order and the placing of filters are left to the engines.
 */
@NullMarked
package io.skep.hiveql.optimizer;

import org.jspecify.annotations.NullMarked;
