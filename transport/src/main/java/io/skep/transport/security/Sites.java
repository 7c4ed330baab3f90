package io.skep.transport.security;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps other sites' pages from using a browser to reach the server. Such a page either shows in
 * the Origin header, or has pointed its own name at this address and shows in the Host header.
 */
public final class Sites {
  private final List<String> allowedHosts;

  Sites(List<String> allowedHosts) {
    this.allowedHosts = List.copyOf(allowedHosts);
  }

  /** Why a request with these headers is refused, if it is. */
  public Optional<String> refusal(String bindHost, @Nullable String host, @Nullable String origin) {
    if (host != null && !isOurs(host.replaceFirst(":\\d*$", ""), bindHost)) {
      return Optional.of(
          "The Host header is not a name of this server; add it to "
              + SecuritySettings.ALLOWED_HOSTS.key());
    }
    if (origin != null && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(host)) {
      return Optional.of("Requests from another site's pages are refused");
    }
    return Optional.empty();
  }

  private boolean isOurs(String name, String bindHost) {
    return NetUtil.isValidIpV4Address(name)
        || NetUtil.isValidIpV6Address(name)
        || name.equalsIgnoreCase("localhost")
        || name.equalsIgnoreCase(bindHost)
        || allowedHosts.stream().anyMatch(host -> host.equals("*") || host.equalsIgnoreCase(name))
        || name.equalsIgnoreCase(canonicalHostName())
        || name.equalsIgnoreCase(canonicalHostName().split("\\.")[0]);
  }

  static String canonicalHostName() {
    return ThisMachine.NAME;
  }

  /** Looked up on first use, because a misconfigured resolver makes it take seconds. */
  private static final class ThisMachine {
    static final String NAME = lookUp();

    private static String lookUp() {
      try {
        return InetAddress.getLocalHost().getCanonicalHostName().toLowerCase(Locale.ROOT);
      } catch (UnknownHostException e) {
        return "localhost";
      }
    }
  }
}
