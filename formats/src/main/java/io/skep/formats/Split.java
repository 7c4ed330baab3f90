package io.skep.formats;

import io.skep.warehouse.fs.FileEntry;
import java.io.Serializable;

/** The rows of a file that begin in this range of its bytes. */
public record Split(FileEntry file, long start, long end) implements Serializable {}
