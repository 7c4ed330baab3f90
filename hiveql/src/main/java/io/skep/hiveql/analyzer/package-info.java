/** Turns syntax trees into typed plans, with Hive's rules for names, types and order. */
@NullMarked
package io.skep.hiveql.analyzer;

import org.jspecify.annotations.NullMarked;
