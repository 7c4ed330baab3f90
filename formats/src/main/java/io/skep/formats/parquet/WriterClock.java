package io.skep.formats.parquet;

import io.skep.core.settings.Settings;
import io.skep.formats.FormatSettings;
import io.skep.formats.evolve.ZoneShift;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;

/** How the writer of a file counted time, from the marks that Hive and Spark leave in it. */
record WriterClock(
    boolean hybridDays,
    boolean hybridInt96,
    boolean hybridInstants,
    ZoneShift int96Zone,
    ZoneShift instantZone) {
  static final String TIME_ZONE = "writer.time.zone";
  static final String PROLEPTIC = "writer.date.proleptic";
  static final String LEGACY_ZONE_RULES = "writer.zone.conversion.legacy";

  static WriterClock of(Footer footer, Settings settings) {
    boolean parquetMr = footer.createdBy().startsWith("parquet-mr");
    boolean modernSpark =
        footer
            .property("org.apache.spark.version")
            .filter(v -> !v.matches("[012]\\..*"))
            .isPresent();
    boolean hybridDays;
    boolean hybridInt96;
    if (modernSpark) {
      hybridDays = footer.property("org.apache.spark.legacyDateTime").isPresent();
      hybridInt96 = footer.property("org.apache.spark.legacyINT96").isPresent();
    } else {
      boolean byDefault = !parquetMr || settings.get(FormatSettings.PARQUET_PROLEPTIC_BY_DEFAULT);
      hybridDays = !footer.property(PROLEPTIC).map(Boolean::parseBoolean).orElse(byDefault);
      hybridInt96 = parquetMr;
    }
    Optional<String> named = footer.property(TIME_ZONE);
    ZoneId zone = named.map(id -> ZoneId.of(id, ZoneId.SHORT_IDS)).orElseGet(ZoneId::systemDefault);
    boolean legacyRules =
        footer
            .property(LEGACY_ZONE_RULES)
            .map(Boolean::parseBoolean)
            .orElse(named.isEmpty() && hybridInt96);
    boolean asIs =
        !parquetMr
            && named.isEmpty()
            && settings.get(FormatSettings.PARQUET_FOREIGN_TIMESTAMPS_AS_IS);
    return new WriterClock(
        hybridDays,
        hybridInt96,
        // Hive counts its 64-bit timestamps in the proleptic calendar, whatever it does for dates.
        hybridDays && named.isEmpty(),
        ZoneShift.of(asIs ? ZoneOffset.UTC : zone, legacyRules),
        ZoneShift.of(ZoneId.systemDefault(), false));
  }
}
