package io.skep.core.catalog;

import io.skep.core.type.Type;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A named, typed column of a table or a result. An absent comment is null. */
public record Column(String name, Type type, @Nullable String comment) implements Serializable {
  public Column(String name, Type type) {
    this(name, type, null);
  }
}
