/** The metastore's Thrift service, for Hive's clients and for Skep's servers. */
@NullMarked
package io.skep.metastore.service;

import org.jspecify.annotations.NullMarked;
