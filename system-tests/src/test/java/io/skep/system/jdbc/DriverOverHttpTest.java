package io.skep.system.jdbc;

import io.skep.system.TestServer;
import java.nio.file.Path;
import java.util.Map;

class DriverOverHttpTest extends ReadContract {
  private TestServer server;

  @Override
  String url() {
    return server.url();
  }

  @Override
  void startServer(Path directory) {
    server = TestServer.start(directory, Map.of("hive.server2.transport.mode", "http"));
  }

  @Override
  void stopServer() {
    server.close();
  }
}
