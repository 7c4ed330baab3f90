/** Serves Thrift and HTTP on Netty. Services run on worker threads, so they may block. */
@NullMarked
package io.skep.transport;

import org.jspecify.annotations.NullMarked;
