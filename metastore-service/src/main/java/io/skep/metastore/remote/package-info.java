/** Metastores behind Thrift: Skep's, with failover, and Apache Hive's, for reading. */
@NullMarked
package io.skep.metastore.remote;

import org.jspecify.annotations.NullMarked;
