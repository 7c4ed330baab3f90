/** Assembles the server from its parts. */
@NullMarked
package io.skep.server;

import org.jspecify.annotations.NullMarked;
