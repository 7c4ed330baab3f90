package io.skep.formats;

import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.task.TaskContext;
import io.skep.warehouse.fs.FileService;

/** How to write the files of a table or of one partition, whose storage is given. */
public record WriteSpec(Table table, Storage storage, FileService files, TaskContext task) {}
