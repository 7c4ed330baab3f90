package io.skep.formats.evolve;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** Moves seconds between UTC and a zone's wall clock. */
public final class ZoneShift {
  private final ZoneRules rules;
  private final @Nullable TimeZone legacy;

  private ZoneShift(ZoneRules rules, @Nullable TimeZone legacy) {
    this.rules = rules;
    this.legacy = legacy;
  }

  /**
   * The shift for a zone.
   *
   * @param legacyRules whether to follow {@code java.util.TimeZone}, which knows nothing before
   *     1900
   */
  public static ZoneShift of(ZoneId zone, boolean legacyRules) {
    ZoneRules rules = zone.getRules();
    return new ZoneShift(
        rules, legacyRules && !rules.isFixedOffset() ? TimeZone.getTimeZone(zone) : null);
  }

  public long toLocal(long utcSecond) {
    if (legacy != null) {
      return utcSecond + legacy.getOffset(utcSecond * 1000) / 1000;
    }
    return utcSecond + rules.getOffset(Instant.ofEpochSecond(utcSecond)).getTotalSeconds();
  }

  public long toUtc(long localSecond) {
    ZoneOffset offset =
        rules.isFixedOffset()
            ? rules.getOffset(Instant.EPOCH)
            : rules.getOffset(LocalDateTime.ofEpochSecond(localSecond, 0, ZoneOffset.UTC));
    return localSecond - offset.getTotalSeconds();
  }
}
