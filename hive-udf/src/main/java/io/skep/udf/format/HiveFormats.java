package io.skep.udf.format;

import io.skep.formats.serde.SerDe;
import io.skep.formats.spi.FileFormat;
import io.skep.formats.spi.UserFormats;

/** Gives the formats module the adapters for users' classes. */
public final class HiveFormats implements UserFormats {
  @Override
  public SerDe serde() {
    return new UserSerDe();
  }

  @Override
  public FileFormat inputFormat(SerDe serde) {
    return new UserInputFormat(serde);
  }
}
