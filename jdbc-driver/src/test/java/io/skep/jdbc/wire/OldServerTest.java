package io.skep.jdbc.wire;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.thrift.cli.TCLIService;
import io.skep.thrift.cli.THandleIdentifier;
import io.skep.thrift.cli.TOpenSessionResp;
import io.skep.thrift.cli.TProtocolVersion;
import io.skep.thrift.cli.TSessionHandle;
import io.skep.thrift.cli.TStatus;
import io.skep.thrift.cli.TStatusCode;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.thrift.TApplicationException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.protocol.TMessage;
import org.apache.thrift.protocol.TMessageType;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.transport.TSocket;
import org.junit.jupiter.api.Test;

class OldServerTest {
  @Test
  void asksForAnOlderProtocolWhenTheNewestIsRefused() throws Exception {
    try (ServerSocket port = new ServerSocket(0, 2, InetAddress.getLoopbackAddress());
        ExecutorService server = Executors.newSingleThreadExecutor()) {
      Future<List<Integer>> asked = server.submit(() -> List.of(answer(port), answer(port)));
      String url = "jdbc:hive2://127.0.0.1:" + port.getLocalPort() + "/;auth=noSasl";

      RemoteSession.open(new ConnectionUrl(url, new Properties()), 30).abort();

      assertThat(asked.get()).containsExactly(10, 6);
    }
  }

  /** Answers OpenSession as Hive 1.2 does, which knows the versions up to 8. */
  private static int answer(ServerSocket port) throws Exception {
    try (TSocket client = new TSocket(port.accept())) {
      TProtocol protocol = new TBinaryProtocol(client);
      TMessage call = protocol.readMessageBegin();
      TCLIService.OpenSession_args arguments = new TCLIService.OpenSession_args();
      arguments.read(protocol);
      TProtocolVersion version = arguments.getReq().getClient_protocol();
      boolean known = version.compareTo(TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V8) <= 0;
      protocol.writeMessageBegin(
          new TMessage(call.name, known ? TMessageType.REPLY : TMessageType.EXCEPTION, call.seqid));
      if (known) {
        THandleIdentifier id =
            new THandleIdentifier().setGuid(new byte[16]).setSecret(new byte[16]);
        TOpenSessionResp opened =
            new TOpenSessionResp().setStatus(new TStatus(TStatusCode.SUCCESS_STATUS));
        new TCLIService.OpenSession_result(
                opened.setServerProtocolVersion(version).setSessionHandle(new TSessionHandle(id)))
            .write(protocol);
      } else {
        new TApplicationException(
                TApplicationException.PROTOCOL_ERROR, "Required field 'client_protocol' is unset!")
            .write(protocol);
      }
      client.flush();
      return version.getValue() + 1;
    }
  }
}
