package io.skep.server.transaction;

import io.skep.core.catalog.TableName;

/** A partition by its name, which is empty for a table that has no partitions. */
record Place(TableName table, String partition) {}
