/** Reads tables through users' SerDes and input formats. */
@NullMarked
package io.skep.udf.format;

import org.jspecify.annotations.NullMarked;
