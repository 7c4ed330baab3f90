/** Runs users' UDFs, UDAFs and UDTFs. Only this module sees Hive's classes. */
@NullMarked
package io.skep.udf;

import org.jspecify.annotations.NullMarked;
