package io.skep.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.buffer.Unpooled;
import io.skep.core.settings.Settings;
import io.skep.transport.security.Security;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import javax.security.auth.callback.NameCallback;
import javax.security.auth.callback.PasswordCallback;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.protocol.TField;
import org.apache.thrift.protocol.TMessage;
import org.apache.thrift.protocol.TMessageType;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.protocol.TType;
import org.apache.thrift.transport.TMemoryBuffer;
import org.apache.thrift.transport.TSaslClientTransport;
import org.apache.thrift.transport.TSocket;
import org.apache.thrift.transport.TTransport;
import org.apache.thrift.transport.layered.TFramedTransport;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ListenerTest {
  private static final int LIMIT = 1 << 20;
  private static final String HOST = "127.0.0.1";

  private static Listener listener;

  /** Answers a call's one string with the client's name and that string. */
  private static ThriftService.Connection echo(Client client) {
    return new ThriftService.Connection(
        (in, out) -> {
          TMessage call = in.readMessageBegin();
          in.readFieldBegin();
          write(
              out,
              new TMessage(call.name, TMessageType.REPLY, call.seqid),
              client.user() + ":" + in.readString());
        });
  }

  @BeforeAll
  static void listen() {
    listener = Listener.thrift(endpoint(HOST), ListenerTest::echo);
  }

  @AfterAll
  static void close() {
    listener.close();
  }

  @Test
  void tellsBareFramedAndSaslClientsApartOnOnePort() throws Exception {
    try (TTransport bare = socket();
        TTransport framed = new TFramedTransport(socket());
        TTransport sasl = plain("mira")) {
      for (TTransport transport : List.of(bare, framed, sasl)) {
        transport.open();
      }
      assertThat(call(bare, "a")).isEqualTo("null:a");
      assertThat(call(framed, "b")).isEqualTo("null:b");
      assertThat(call(sasl, "c".repeat(500_000))).isEqualTo("mira:" + "c".repeat(500_000));
    }
  }

  @Test
  void takesALoginAndCallsThatAreSentWithoutWaiting() throws Exception {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    all.writeBytes(login());
    for (String text : List.of("one", "two")) {
      byte[] message = message(text);
      new DataOutputStream(all).writeInt(message.length);
      all.writeBytes(message);
    }
    try (Socket socket = connect()) {
      socket.getOutputStream().write(all.toByteArray());
      DataInputStream in = new DataInputStream(socket.getInputStream());
      assertThat(in.readNBytes(5)).containsExactly(5, 0, 0, 0, 0);
      assertThat(new String(in.readNBytes(in.readInt()), UTF_8)).contains("mira:one");
      assertThat(new String(in.readNBytes(in.readInt()), UTF_8)).contains("mira:two");
    }
  }

  static Stream<Arguments> badInputs() {
    String header = "80010001 00000001 78 00000000";
    return Stream.of(
        Arguments.of(hex("ffeeddccbbaa"), "neither SASL nor Thrift begins with 0xff"),
        Arguments.of("GET / HTTP/1.1\r\n\r\n".getBytes(UTF_8), "the client uses HTTP"),
        Arguments.of(hex("1603010200 01"), "the client uses TLS"),
        Arguments.of(hex("8221010178"), "compact protocol"),
        Arguments.of(hex("01 7fffffff"), "a SASL message of 2147483647 bytes is over the limit"),
        Arguments.of(hex("01 00000003 585858"), "must be PLAIN or GSSAPI"),
        Arguments.of(hex("7fffffff 80010001"), "a frame of 2147483647 bytes is over the limit"),
        Arguments.of(
            hex(HexFormat.of().formatHex(login()) + "ffffffff"),
            "a frame of 4294967295 bytes is over the limit"),
        Arguments.of(hex("80010001 7fffffff"), "does not begin with a Thrift header"),
        Arguments.of(hex(header + "0b0001 7fffffff"), "is over the limit of " + LIMIT),
        Arguments.of(hex(header + "0f0001 0c 7fffffff"), "is over the limit of " + LIMIT),
        Arguments.of(hex(header + "0c0001".repeat(100)), "nested more than 64 deep"),
        Arguments.of(hex(header + "630001"), "unknown Thrift type 99"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("badInputs")
  void badInputClosesItsOwnConnectionAndLogsWhy(byte[] input, String cause) throws Exception {
    PrintStream original = System.err;
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    System.setErr(new PrintStream(log, true, UTF_8));
    try (TTransport bystander = socket();
        Socket socket = connect()) {
      bystander.open();
      socket.getOutputStream().write(input);
      awaitClose(socket);
      assertThat(call(bystander, "still")).isEqualTo("null:still");
    } finally {
      System.setErr(original);
    }
    assertThat(log.toString(UTF_8).lines())
        .singleElement()
        .asString()
        .contains("Closed the test connection", cause);
  }

  @Test
  void findsTheEndOfAMessageHoweverItIsCutUp() throws Exception {
    byte[] message = message("some text");
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      MessageScanner scanner = new MessageScanner(LIMIT);
      for (int length = 0; length < message.length; length += 1 + random.nextInt(6)) {
        assertThat(scanner.findEnd(Unpooled.wrappedBuffer(message, 0, length))).isFalse();
      }
      assertThat(scanner.findEnd(Unpooled.wrappedBuffer(message, message))).isTrue();
      assertThat(scanner.length()).isEqualTo(message.length);
    }
  }

  @Test
  void staysOnLoopbackWithoutAuthentication() {
    assertThatThrownBy(() -> Listener.thrift(endpoint("0.0.0.0"), ListenerTest::echo))
        .hasMessageContaining("may not listen on 0.0.0.0 with authentication off")
        .hasMessageContaining("skep.insecure.listen.without.authentication");
  }

  private static Endpoint endpoint(String host) {
    return new Endpoint("test", host, 0, LIMIT, Security.forSql(Settings.DEFAULTS));
  }

  private static Socket connect() throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), listener.port());
    socket.setSoTimeout(60_000);
    return socket;
  }

  private static void awaitClose(Socket socket) throws IOException {
    try {
      socket.getInputStream().readAllBytes();
    } catch (SocketException reset) {
      assertThat(reset).hasMessageContaining("reset");
    }
  }

  private static TTransport socket() throws TException {
    return new TSocket(HOST, listener.port());
  }

  private static TTransport plain(String user) throws Exception {
    return new TSaslClientTransport(
        "PLAIN",
        null,
        null,
        null,
        Map.of(),
        callbacks -> {
          for (var callback : callbacks) {
            if (callback instanceof NameCallback name) {
              name.setName(user);
            } else {
              ((PasswordCallback) callback).setPassword("x".toCharArray());
            }
          }
        },
        socket());
  }

  private static byte[] login() {
    return "\1\0\0\0\5PLAIN\2\0\0\0\13mira\0mira\0x".getBytes(UTF_8);
  }

  private static String call(TTransport transport, String text) throws Exception {
    transport.write(message(text));
    transport.flush();
    TProtocol in = new TBinaryProtocol(transport);
    in.readMessageBegin();
    in.readFieldBegin();
    String reply = in.readString();
    in.readFieldBegin();
    return reply;
  }

  private static byte[] message(String text) throws TException {
    TMemoryBuffer buffer = new TMemoryBuffer(64);
    write(new TBinaryProtocol(buffer), new TMessage("echo", TMessageType.CALL, 1), text);
    return Arrays.copyOf(buffer.getArray(), buffer.length());
  }

  private static void write(TProtocol out, TMessage header, String text) throws TException {
    out.writeMessageBegin(header);
    out.writeFieldBegin(new TField("text", TType.STRING, (short) 1));
    out.writeString(text);
    out.writeFieldStop();
  }

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits.replace(" ", ""));
  }
}
