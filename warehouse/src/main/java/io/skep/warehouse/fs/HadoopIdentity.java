package io.skep.warehouse.fs;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.security.PrivilegedAction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.SecurityUtil;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** Who Hadoop's file systems take the server for: itself, or a user on whose behalf it acts. */
final class HadoopIdentity {
  private static final String PRINCIPAL = "hive.server2.authentication.kerberos.principal";
  private static final String KEYTAB = "hive.server2.authentication.kerberos.keytab";

  private final Configuration configuration;
  private final UserGroupInformation identity;

  HadoopIdentity(Configuration configuration, @Nullable String user) {
    this.configuration = configuration;
    try {
      UserGroupInformation server = logIn(configuration);
      this.identity =
          user == null || user.equals(server.getShortUserName())
              ? server
              : UserGroupInformation.createProxyUser(user, server);
    } catch (IOException e) {
      throw new SkepException(
          ErrorCode.IO_ERROR, "The server cannot log in to Hadoop: " + e.getMessage(), e);
    }
  }

  /** A file system that keeps this identity, whichever thread uses it. */
  FileSystem connect(URI uri) {
    PrivilegedAction<FileSystem> connect =
        () -> {
          try {
            return FileSystem.newInstance(uri, configuration);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };
    return identity.doAs(connect);
  }

  void run(Runnable action) {
    PrivilegedAction<Boolean> run =
        () -> {
          action.run();
          return true;
        };
    identity.doAs(run);
  }

  /** On a cluster that uses Kerberos, the server logs in once with its own keytab. */
  private static synchronized UserGroupInformation logIn(Configuration configuration)
      throws IOException {
    boolean kerberos =
        SecurityUtil.getAuthenticationMethod(configuration)
            == UserGroupInformation.AuthenticationMethod.KERBEROS;
    if (kerberos && !UserGroupInformation.isLoginKeytabBased()) {
      UserGroupInformation.setConfiguration(configuration);
      if (!configuration.get(KEYTAB, "").isEmpty()) {
        SecurityUtil.login(configuration, KEYTAB, PRINCIPAL);
      }
    }
    return UserGroupInformation.getLoginUser();
  }
}
