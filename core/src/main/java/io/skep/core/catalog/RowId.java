package io.skep.core.catalog;

import io.skep.core.type.Primitive;
import io.skep.core.type.StructType;
import java.util.List;

/** {@code ROW__ID}, which names a row of a fully transactional table for as long as it lives. */
public final class RowId {
  public static final String NAME = "row__id";

  public static final StructType TYPE =
      new StructType(
          List.of(
              new StructType.Field("writeid", Primitive.BIGINT),
              new StructType.Field("bucketid", Primitive.INT),
              new StructType.Field("rowid", Primitive.BIGINT)));

  private RowId() {}
}
