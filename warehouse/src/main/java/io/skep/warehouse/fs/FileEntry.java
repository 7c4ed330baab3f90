package io.skep.warehouse.fs;

import java.io.Serializable;
import java.time.Instant;

/** A file or directory as it was when it was listed. */
public record FileEntry(Location location, boolean directory, long size, Instant modified)
    implements Serializable {}
