/** Who may do what: roles, privileges, ownership, and the guards on files and code. */
@NullMarked
package io.skep.server.access;

import org.jspecify.annotations.NullMarked;
