/** The web UI, the health checks and the metrics. */
@NullMarked
package io.skep.server.web;

import org.jspecify.annotations.NullMarked;
