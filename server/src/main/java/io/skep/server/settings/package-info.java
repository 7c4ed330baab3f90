/** Which settings exist, who may change them, and which are secret. */
@NullMarked
package io.skep.server.settings;

import org.jspecify.annotations.NullMarked;
