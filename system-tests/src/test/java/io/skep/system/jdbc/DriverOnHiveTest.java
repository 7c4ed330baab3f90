package io.skep.system.jdbc;

import io.skep.system.Shared;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class DriverOnHiveTest extends ReadContract {
  private final String url = Shared.peer("hive", "start");

  @Override
  String url() {
    return url;
  }
}
