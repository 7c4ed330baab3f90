/** The JDBC driver for Skep, Apache Hive and Spark's Thrift server. */
@NullMarked
package io.skep.jdbc;

import org.jspecify.annotations.NullMarked;
