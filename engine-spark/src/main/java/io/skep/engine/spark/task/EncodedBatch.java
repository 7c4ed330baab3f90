package io.skep.engine.spark.task;

import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.Vector;
import io.skep.engine.spark.data.RowCopier;
import io.skep.engine.spool.BatchDecoder;
import io.skep.engine.spool.BatchEncoder;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;

/** A batch on its way between processes. */
public record EncodedBatch(byte[] bytes, int rows) implements Serializable {

  public static EncodedBatch of(Batch batch) {
    return new EncodedBatch(BatchEncoder.encode(batch), batch.size());
  }

  /** Encodes rows as they are asked for. */
  public static Iterator<EncodedBatch> of(Iterator<InternalRow> rows, List<Type> types) {
    Batch batch = Batch.create(types);
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return rows.hasNext();
      }

      @Override
      public EncodedBatch next() {
        RowCopier.fill(batch, rows);
        return of(batch);
      }
    };
  }

  public Batch decode(List<Type> types) {
    Batch batch = new Batch(types.stream().map(type -> Vector.create(type, rows)).toList(), 0);
    BatchDecoder.decode(bytes, batch);
    return batch;
  }
}
