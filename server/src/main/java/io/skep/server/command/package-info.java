/** Statements, compiled and ready to run. No Thrift type reaches this package. */
@NullMarked
package io.skep.server.command;

import org.jspecify.annotations.NullMarked;
