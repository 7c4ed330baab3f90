/** Functions that look into JSON, XML and URLs. */
@NullMarked
package io.skep.hiveql.function.document;

import org.jspecify.annotations.NullMarked;
