package io.skep.engine.spark.task;

import io.skep.core.catalog.Table;
import io.skep.core.type.Type;
import io.skep.engine.spark.data.RowCopier;
import io.skep.engine.write.FileFactory;
import io.skep.engine.write.FileOutput;
import io.skep.engine.write.StagedFile;
import io.skep.engine.write.StagedOutput;
import io.skep.formats.Format;
import io.skep.formats.Formats;
import io.skep.formats.WriteSpec;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.FileNames;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.sql.catalyst.InternalRow;

/**
 * Writes one Spark partition as staged files. Each attempt has names of its own, and only the files
 * of the attempt that Spark accepts are reported, so a lost executor loses and doubles no row.
 */
public record WriteTask(Table table, Location staging, List<Type> types, TaskSupport support)
    implements Function2<Integer, Iterator<InternalRow>, Iterator<StagedFile>> {

  @Override
  public Iterator<StagedFile> call(Integer index, Iterator<InternalRow> rows) {
    WriteSpec spec = new WriteSpec(table, table.storage(), support.files(), support.task());
    Format format = Formats.of(table, table.storage(), spec.task().code());
    String extension = format.extension(spec);
    FileFactory factory =
        (_, number) -> {
          Location file = staging.child(UUID.randomUUID() + extension);
          int named = table.storage().bucketing() == null ? index : number;
          return new FileFactory.NewFile(
              file, FileNames.numbered(named, extension), format.create(file, spec));
        };
    try (StagedOutput output = new StagedOutput(table, factory, spec.files(), spec.task());
        FileOutput.Writer writer = output.open()) {
      RowCopier.forEachBatch(rows, types, writer);
      writer.finish();
      return output.finish().iterator();
    }
  }
}
