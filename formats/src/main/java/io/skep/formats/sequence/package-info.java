/** SequenceFile and RCFile, which share Hadoop's header, numbers and sync markers. */
@NullMarked
package io.skep.formats.sequence;

import org.jspecify.annotations.NullMarked;
