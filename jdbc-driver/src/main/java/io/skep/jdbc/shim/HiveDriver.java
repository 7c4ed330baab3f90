package io.skep.jdbc.shim;

import io.skep.jdbc.SkepDriver;

/** Becomes {@code org.apache.hive.jdbc.HiveDriver}, for tools that have that name built in. */
public final class HiveDriver extends SkepDriver {}
