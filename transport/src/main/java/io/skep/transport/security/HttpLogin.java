package io.skep.transport.security;

import static io.netty.handler.codec.http.HttpHeaderNames.AUTHORIZATION;
import static io.netty.handler.codec.http.HttpHeaderNames.COOKIE;
import static io.netty.handler.codec.http.HttpHeaderNames.SET_COOKIE;
import static io.netty.handler.codec.http.HttpHeaderNames.WWW_AUTHENTICATE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.cookie.Cookie;
import io.netty.handler.codec.http.cookie.ServerCookieDecoder;
import java.net.InetAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Optional;

/** Finds who sent an HTTP request: by a signed cookie, by Basic or by Negotiate. */
public final class HttpLogin {
  /** Apache's driver stops sending credentials once it holds a cookie of this name. */
  private static final String COOKIE_NAME = "hive.server2.auth";

  private final Logins logins;
  private final Duration cookieLife;
  private final boolean tls;
  private final Signer signer = new Signer();

  HttpLogin(Logins logins, Duration cookieLife, boolean tls) {
    this.logins = logins;
    this.cookieLife = cookieLife;
    this.tls = tls;
  }

  /** The user, if the request names one. Adds a cookie or the challenges to the reply's headers. */
  public Optional<String> identify(HttpHeaders request, InetAddress address, HttpHeaders reply)
      throws LoginException {
    Optional<String> known = fromCookie(request);
    if (known.isPresent()) {
      return known;
    }
    try {
      Optional<String> user = fromCredentials(request.get(AUTHORIZATION, ""), address, reply);
      if (logins.areRequired()) {
        String name = user.orElseThrow(() -> new LoginException("Authentication is on: log in"));
        reply.add(SET_COOKIE, cookie(name));
      }
      return user;
    } catch (LoginException e) {
      if (logins.takeKerberos()) {
        reply.add(WWW_AUTHENTICATE, "Negotiate");
      }
      if (logins.takePasswords()) {
        reply.add(WWW_AUTHENTICATE, "Basic realm=\"Skep\", charset=\"UTF-8\"");
      }
      throw e;
    }
  }

  private Optional<String> fromCredentials(String header, InetAddress address, HttpHeaders reply)
      throws LoginException {
    // Apache's driver 3.1 writes "Negotiate : token".
    String[] words = header.strip().split("[ :]+", 2);
    if (words.length < 2) {
      return Optional.empty();
    }
    if (words[0].equalsIgnoreCase("Basic")) {
      String[] pair = new String(decode(words[1]), UTF_8).split(":", 2);
      return Optional.of(logins.byPassword(pair[0], pair.length == 2 ? pair[1] : "", address));
    }
    if (words[0].equalsIgnoreCase("Negotiate")) {
      Kerberos.Negotiated negotiated = logins.bySpnego(decode(words[1]));
      if (negotiated.token().length > 0) {
        reply.add(
            WWW_AUTHENTICATE,
            "Negotiate " + Base64.getEncoder().encodeToString(negotiated.token()));
      }
      return Optional.of(negotiated.user());
    }
    return Optional.empty();
  }

  private static byte[] decode(String base64) throws LoginException {
    try {
      return Base64.getDecoder().decode(base64);
    } catch (IllegalArgumentException e) {
      throw new LoginException("The Authorization header is not Base64", e);
    }
  }

  /** The value is the user in hex, the time of expiry and the signature, separated by dots. */
  private String cookie(String user) {
    long expiry = Instant.now().plus(cookieLife).getEpochSecond();
    String claim = HexFormat.of().formatHex(user.getBytes(UTF_8)) + "." + expiry;
    return "%s=%s.%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Strict%s"
        .formatted(
            COOKIE_NAME, claim, signer.sign(claim), cookieLife.toSeconds(), tls ? "; Secure" : "");
  }

  private Optional<String> fromCookie(HttpHeaders request) {
    for (String header : request.getAll(COOKIE)) {
      for (Cookie cookie : ServerCookieDecoder.LAX.decodeAll(header)) {
        String[] parts = cookie.value().split("\\.");
        if (cookie.name().equals(COOKIE_NAME)
            && parts.length == 3
            && signer.verify(parts[0] + "." + parts[1], parts[2])
            && Long.parseLong(parts[1]) > Instant.now().getEpochSecond()) {
          return Optional.of(new String(HexFormat.of().parseHex(parts[0]), UTF_8));
        }
      }
    }
    return Optional.empty();
  }
}
