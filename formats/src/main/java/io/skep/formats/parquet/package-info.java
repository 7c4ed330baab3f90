/** Parquet: pages decoded straight into vectors, and written through parquet-java. No Hadoop. */
@NullMarked
package io.skep.formats.parquet;

import org.jspecify.annotations.NullMarked;
