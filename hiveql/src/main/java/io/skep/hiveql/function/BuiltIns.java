package io.skep.hiveql.function;

import io.skep.hiveql.function.aggregate.BasicAggregates;
import io.skep.hiveql.function.aggregate.Distributions;
import io.skep.hiveql.function.aggregate.Statistics;
import io.skep.hiveql.function.aggregate.WindowFunctions;
import io.skep.hiveql.function.collection.CollectionFunctions;
import io.skep.hiveql.function.collection.Constructors;
import io.skep.hiveql.function.collection.Generators;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.document.JsonFunctions;
import io.skep.hiveql.function.document.UrlFunctions;
import io.skep.hiveql.function.document.XmlFunctions;
import io.skep.hiveql.function.hash.EncodingFunctions;
import io.skep.hiveql.function.hash.HashFunctions;
import io.skep.hiveql.function.math.MathFunctions;
import io.skep.hiveql.function.math.RoundingFunctions;
import io.skep.hiveql.function.operator.ArithmeticOperators;
import io.skep.hiveql.function.operator.Conditions;
import io.skep.hiveql.function.system.PrivilegedFunctions;
import io.skep.hiveql.function.system.SessionFunctions;
import io.skep.hiveql.function.text.CharacterFunctions;
import io.skep.hiveql.function.text.FormatFunctions;
import io.skep.hiveql.function.text.MaskFunctions;
import io.skep.hiveql.function.text.RegexFunctions;
import io.skep.hiveql.function.text.SearchFunctions;
import io.skep.hiveql.function.text.StringFunctions;
import io.skep.hiveql.function.time.CalendarFunctions;
import io.skep.hiveql.function.time.DatePartFunctions;
import io.skep.hiveql.function.time.TimeTextFunctions;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The families of built-in functions. Each is loaded only when a search gets as far as it. */
enum BuiltIns {
  ARITHMETIC,
  CONDITIONS,
  AGGREGATES,
  STRINGS,
  SEARCH,
  DATE_PARTS,
  ROUNDING,
  WINDOWS,
  CONSTRUCTORS,
  CALENDAR,
  TIME_TEXT,
  REGEX,
  CHARACTERS,
  GENERATORS,
  COLLECTIONS,
  SESSION,
  MATH,
  JSON,
  STATISTICS,
  DISTRIBUTIONS,
  HASHES,
  ENCODINGS,
  FORMATTING,
  MASKING,
  URLS,
  XML,
  PRIVILEGED;

  private @Nullable Family loaded;

  static Optional<FunctionDefinition> find(String name) {
    for (BuiltIns each : values()) {
      FunctionDefinition found = each.family().functions().get(name);
      if (found != null) {
        return Optional.of(found);
      }
    }
    return Optional.empty();
  }

  static List<Family> families() {
    return Arrays.stream(values()).map(BuiltIns::family).toList();
  }

  synchronized Family family() {
    if (loaded == null) {
      loaded = load();
    }
    return loaded;
  }

  private Family load() {
    return switch (this) {
      case ARITHMETIC -> new ArithmeticOperators();
      case CONDITIONS -> new Conditions();
      case AGGREGATES -> new BasicAggregates();
      case STRINGS -> new StringFunctions();
      case SEARCH -> new SearchFunctions();
      case DATE_PARTS -> new DatePartFunctions();
      case ROUNDING -> new RoundingFunctions();
      case WINDOWS -> new WindowFunctions();
      case CONSTRUCTORS -> new Constructors();
      case CALENDAR -> new CalendarFunctions();
      case TIME_TEXT -> new TimeTextFunctions();
      case REGEX -> new RegexFunctions();
      case CHARACTERS -> new CharacterFunctions();
      case GENERATORS -> new Generators();
      case COLLECTIONS -> new CollectionFunctions();
      case SESSION -> new SessionFunctions();
      case MATH -> new MathFunctions();
      case JSON -> new JsonFunctions();
      case STATISTICS -> new Statistics();
      case DISTRIBUTIONS -> new Distributions();
      case HASHES -> new HashFunctions();
      case ENCODINGS -> new EncodingFunctions();
      case FORMATTING -> new FormatFunctions();
      case MASKING -> new MaskFunctions();
      case URLS -> new UrlFunctions();
      case XML -> new XmlFunctions();
      case PRIVILEGED -> new PrivilegedFunctions();
    };
  }
}
