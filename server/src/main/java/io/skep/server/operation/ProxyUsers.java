package io.skep.server.operation;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.server.settings.SessionSettings;
import io.skep.transport.security.SecuritySettings;
import java.net.InetAddress;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.authorize.AuthorizationException;
import org.apache.hadoop.security.authorize.DefaultImpersonationProvider;

/** Decides who may act as whom, by Hadoop's rules for {@code hadoop.proxyuser.NAME.*}. */
public final class ProxyUsers {
  private ProxyUsers() {}

  /** Refuses unless this login, from this address, may act as that user. */
  public static void check(String login, String user, InetAddress address, Settings settings) {
    boolean allowed =
        settings.get(SessionSettings.ALLOW_PROXY_USERS)
            && (!SecuritySettings.authenticates(settings)
                || Rules.allow(login, user, address, settings));
    if (!allowed) {
      throw new SkepException(
          ErrorCode.ACCESS_DENIED,
          "%s may not act as %s. That needs hadoop.proxyuser.%1$s.hosts, and .users or .groups, in the server's settings, with %3$s left true"
              .formatted(login, user, SessionSettings.ALLOW_PROXY_USERS.key()));
    }
  }

  /** Apart, so that Hadoop is loaded only when a rule has to be read. */
  private static final class Rules {
    static boolean allow(String login, String user, InetAddress address, Settings settings) {
      Configuration configuration = new Configuration(false);
      settings.values().forEach(configuration::set);
      DefaultImpersonationProvider rules = new DefaultImpersonationProvider();
      rules.setConf(configuration);
      rules.init("hadoop.proxyuser");
      try {
        rules.authorize(
            UserGroupInformation.createProxyUser(
                user, UserGroupInformation.createRemoteUser(login)),
            address);
        return true;
      } catch (AuthorizationException | IllegalArgumentException _) {
        return false;
      }
    }
  }
}
