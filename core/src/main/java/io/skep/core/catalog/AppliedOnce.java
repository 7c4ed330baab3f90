package io.skep.core.catalog;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a metastore call that would do harm, or fail, if it were repeated. A remote metastore runs
 * it as one transaction and keeps its answer, for a client that must send it again after a
 * failover.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface AppliedOnce {}
