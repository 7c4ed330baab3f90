/** Files on local disk and on Hadoop's file systems, behind one interface. */
@NullMarked
package io.skep.warehouse.fs;

import org.jspecify.annotations.NullMarked;
