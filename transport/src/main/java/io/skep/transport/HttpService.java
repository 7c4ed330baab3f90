package io.skep.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;

/** Answers HTTP requests from clients that have passed the port's checks. It may block. */
public interface HttpService {
  /** A request, with its path and query decoded. */
  record Request(
      Client client, String method, String path, Map<String, List<String>> query, byte[] body) {}

  /** A reply. The transport adds the headers that keep a browser from misusing it. */
  record Response(int status, String contentType, byte[] body) {
    public static Response text(int status, String text) {
      return new Response(status, "text/plain; charset=utf-8", (text + "\n").getBytes(UTF_8));
    }
  }

  Response answer(Request request);

  /** Whether a path reveals nothing, and so needs no login. */
  default boolean isPublic(String path) {
    return false;
  }
}
