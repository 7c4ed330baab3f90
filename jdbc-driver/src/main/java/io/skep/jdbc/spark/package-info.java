/** What Spark's JDBC source needs in order to speak HiveQL. */
@NullMarked
package io.skep.jdbc.spark;

import org.jspecify.annotations.NullMarked;
