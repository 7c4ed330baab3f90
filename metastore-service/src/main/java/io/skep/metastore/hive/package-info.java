/** Turns the catalog's records into Hive's Thrift structs and back. */
@NullMarked
package io.skep.metastore.hive;

import org.jspecify.annotations.NullMarked;
