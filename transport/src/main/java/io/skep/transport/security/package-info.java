/** Who may connect to a port, and how the connection is protected. */
@NullMarked
package io.skep.transport.security;

import org.jspecify.annotations.NullMarked;
