package io.skep.server;

import io.skep.core.catalog.Metastore;
import io.skep.core.settings.Settings;
import io.skep.engine.Engine;
import io.skep.warehouse.fs.FileService;

/**
 * What every session shares.
 *
 * @param settings the server's own; a statement reads its task's
 */
public record Services(Settings settings, Metastore metastore, FileService files, Engine engine) {}
