package io.skep.system.jdbc;

import io.skep.system.Shared;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class DriverOnSparkTest extends ReadContract {
  private String url;

  @Override
  String url() {
    return url;
  }

  @Override
  void startServer(Path directory) {
    url = Shared.peer("spark", "start");
  }

  @Override
  void stopServer() {
    Shared.peer("spark", "stop");
  }
}
