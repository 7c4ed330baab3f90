/** The HiveServer2 protocol. Thrift's types go no further than this package. */
@NullMarked
package io.skep.server.thrift;

import org.jspecify.annotations.NullMarked;
