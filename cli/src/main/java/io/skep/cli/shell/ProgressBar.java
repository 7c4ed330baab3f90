package io.skep.cli.shell;

import io.skep.jdbc.ProgressListener;
import java.time.Duration;
import java.util.Locale;

/** One line that shows how far a query is. Closing it wipes the line. */
final class ProgressBar implements ProgressListener, AutoCloseable {
  private static final int WIDTH = 30;
  private static final Duration QUIET_START = Duration.ofMillis(200);
  private static final String WIPE = "\r\033[K";

  private final Screen screen;
  private final boolean visible;
  private final boolean showsLog;
  private final long start = System.nanoTime();
  private boolean drawn;

  ProgressBar(Screen screen, boolean visible, boolean showsLog) {
    this.screen = screen;
    this.visible = visible;
    this.showsLog = showsLog;
  }

  @Override
  public void progressed(double share) {
    Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
    if (!visible || elapsed.compareTo(QUIET_START) < 0) {
      return;
    }
    double done = share > 0 ? Math.min(share, 1) : 0;
    int filled = (int) (done * WIDTH);
    String bar = "=".repeat(filled) + " ".repeat(WIDTH - filled);
    screen
        .err()
        .printf(
            Locale.ROOT, "%s[%s] %3.0f%%  %.1f s", WIPE, bar, done * 100, elapsed.toMillis() / 1e3);
    drawn = true;
  }

  @Override
  public void logged(String line) {
    if (showsLog) {
      close();
      screen.note(line);
    }
  }

  @Override
  public void close() {
    if (drawn) {
      screen.err().print(WIPE);
      screen.err().flush();
      drawn = false;
    }
  }
}
