/** SHOW and DESCRIBE, in Hive's layouts, which tools parse. */
@NullMarked
package io.skep.server.show;

import org.jspecify.annotations.NullMarked;
