/** What the server remembers about each client between its statements. */
@NullMarked
package io.skep.server.session;

import org.jspecify.annotations.NullMarked;
