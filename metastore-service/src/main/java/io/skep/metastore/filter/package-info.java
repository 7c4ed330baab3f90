/** What filters on partitions and patterns for names mean. */
@NullMarked
package io.skep.metastore.filter;

import org.jspecify.annotations.NullMarked;
