package io.skep.warehouse;

import io.skep.warehouse.Manifest.Move;
import io.skep.warehouse.Manifest.Step;
import io.skep.warehouse.fs.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Deals a manifest's steps into waves, such that the steps of one wave can be taken side by side. A
 * step comes after every earlier one that touches its paths, or a path above or below them.
 */
final class Waves {
  private final List<List<Step>> waves = new ArrayList<>();

  /** How many waves are needed to be done with a path, and with all that is below it. */
  private final Map<Location, Integer> exactly = new HashMap<>();

  private final Map<Location, Integer> below = new HashMap<>();

  private Waves() {}

  static List<List<Step>> of(List<Step> steps) {
    Waves dealt = new Waves();
    steps.forEach(dealt::add);
    return dealt.waves;
  }

  private void add(Step step) {
    List<Location> paths =
        step instanceof Move move ? List.of(move.source(), move.target()) : List.of(step.target());
    int wave = 0;
    for (Location path : paths) {
      wave = Math.max(wave, below.getOrDefault(path, 0));
      for (Location above : upwards(path)) {
        wave = Math.max(wave, exactly.getOrDefault(above, 0));
      }
    }
    if (wave == waves.size()) {
      waves.add(new ArrayList<>());
    }
    waves.get(wave).add(step);
    for (Location path : paths) {
      exactly.put(path, wave + 1);
      for (Location above : upwards(path)) {
        below.merge(above, wave + 1, Math::max);
      }
    }
  }

  private static List<Location> upwards(Location path) {
    return Stream.iterate(
            Optional.of(path), Optional::isPresent, above -> above.flatMap(Location::parent))
        .map(Optional::orElseThrow)
        .toList();
  }
}
