package io.skep.transport.security;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import java.util.Arrays;
import java.util.Hashtable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.naming.AuthenticationException;
import javax.naming.Context;
import javax.naming.NameNotFoundException;
import javax.naming.NamingException;
import javax.naming.directory.DirContext;
import javax.naming.directory.InitialDirContext;
import javax.naming.directory.SearchControls;
import javax.naming.ldap.LdapName;
import javax.naming.ldap.Rdn;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Checks a password by binding to an LDAP directory as its user. */
@SuppressWarnings("BanJNDI") // The URL is the administrator's, and searches return names alone.
final class Ldap implements Passwords {
  private static final Logger LOG = LoggerFactory.getLogger(Ldap.class);
  private static final String TIMEOUT_MILLIS = "10000";

  /** A directory folds spaces, so a name with any could pass for another and dodge its limits. */
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_.@$'-]+");

  private final Settings settings;
  private final String url;
  private final String base;

  Ldap(Settings settings) {
    this.settings = settings;
    this.url = settings.get(SecuritySettings.LDAP_URL);
    this.base = settings.get(SecuritySettings.LDAP_BASE);
    if (url.isBlank()) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING, "LDAP logins need " + SecuritySettings.LDAP_URL.key());
    }
  }

  @Override
  public Optional<String> check(String typedName, String password) throws LoginException {
    // A directory ignores letter case; grants do not.
    String user = typedName.toLowerCase(Locale.ROOT);
    List<String> allowed = settings.get(SecuritySettings.LDAP_USERS);
    if (!NAME.matcher(user).matches()
        || (!allowed.isEmpty() && allowed.stream().noneMatch(user::equalsIgnoreCase))) {
      return Optional.empty();
    }
    try {
      for (String principal : principals(user)) {
        if (admits(user, principal, password)) {
          return Optional.of(user);
        }
      }
      return Optional.empty();
    } catch (NamingException e) {
      LOG.error("Cannot check a login with LDAP at {}: {}", url, e.toString());
      throw new LoginException("The server cannot check logins with LDAP now", e);
    }
  }

  private List<String> principals(String user) {
    String domain = settings.get(SecuritySettings.LDAP_DOMAIN);
    if (!domain.isEmpty()) {
      return List.of(user.contains("@") ? user : user + "@" + domain);
    }
    String patterns = settings.get(SecuritySettings.LDAP_PATTERNS);
    if (patterns.isEmpty()) {
      if (base.isEmpty()) {
        return List.of(user);
      }
      patterns = settings.get(SecuritySettings.LDAP_NAME_ATTRIBUTE) + "=%s," + base;
    }
    return Arrays.stream(patterns.split(":"))
        .map(pattern -> pattern.strip().replace("%s", Rdn.escapeValue(user)))
        .toList();
  }

  private boolean admits(String user, String principal, String password) throws NamingException {
    DirContext directory;
    try {
      directory = bind(principal, password);
    } catch (AuthenticationException | NameNotFoundException e) {
      return false;
    }
    try {
      List<String> groups = settings.get(SecuritySettings.LDAP_GROUPS);
      return groups.isEmpty() || isMember(directory, user, principal, groups);
    } finally {
      directory.close();
    }
  }

  private boolean isMember(DirContext directory, String user, String principal, List<String> groups)
      throws NamingException {
    String entry =
        principal.contains("=")
            ? principal
            : find(directory, "(userPrincipalName={0})", principal).orElse(principal);
    String member = settings.get(SecuritySettings.LDAP_MEMBER_ATTRIBUTE);
    String filter = "(&(cn={0})(|(%s={1})(%s={2})))".formatted(member, member);
    for (String group : groups) {
      if (find(directory, filter, group, entry, user).isPresent()) {
        return true;
      }
    }
    return false;
  }

  /** The name of the first entry that matches. The JDK escapes the values. */
  private Optional<String> find(DirContext directory, String filter, Object... values)
      throws NamingException {
    SearchControls controls = new SearchControls();
    controls.setSearchScope(SearchControls.SUBTREE_SCOPE);
    controls.setReturningAttributes(new String[0]);
    var found = directory.search(new LdapName(base), filter, values, controls);
    try {
      // Unlike hasMore, this does not fail on the referrals that Active Directory appends.
      return found.hasMoreElements()
          ? Optional.of(found.next().getNameInNamespace())
          : Optional.empty();
    } finally {
      found.close();
    }
  }

  @SuppressWarnings("JdkObsolete") // JNDI takes a Hashtable.
  private DirContext bind(String principal, String password) throws NamingException {
    return new InitialDirContext(
        new Hashtable<>(
            Map.of(
                Context.INITIAL_CONTEXT_FACTORY,
                "com.sun.jndi.ldap.LdapCtxFactory",
                Context.PROVIDER_URL,
                url,
                Context.SECURITY_AUTHENTICATION,
                "simple",
                Context.SECURITY_PRINCIPAL,
                principal,
                Context.SECURITY_CREDENTIALS,
                password,
                "com.sun.jndi.ldap.connect.timeout",
                TIMEOUT_MILLIS,
                "com.sun.jndi.ldap.read.timeout",
                TIMEOUT_MILLIS)));
  }
}
