package io.skep.transport.security;

import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Setting;
import io.skep.core.settings.Settings;
import java.io.File;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.util.Collections;
import javax.net.ssl.KeyManagerFactory;

/** Reads a port's key for TLS. */
final class Keystores {
  private Keystores() {}

  /** Uses the port's own keystore, or the SQL port's if it has none. */
  static SslContext load(Settings settings, Setting<String> path, Setting<String> password) {
    boolean own = !settings.get(path).isEmpty();
    String file = settings.get(own ? path : SecuritySettings.KEYSTORE);
    char[] secret = settings.get(own ? password : SecuritySettings.KEYSTORE_PASSWORD).toCharArray();
    if (file.isEmpty()) {
      throw new SkepException(ErrorCode.INVALID_SETTING, "TLS needs " + path.key());
    }
    try {
      KeyStore store = KeyStore.getInstance(new File(file), secret);
      if (!holdsKey(store)) {
        throw new KeyStoreException("it holds no private key");
      }
      KeyManagerFactory keys =
          KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
      keys.init(store, secret);
      return SslContextBuilder.forServer(keys).protocols("TLSv1.3", "TLSv1.2").build();
    } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING, "Cannot use the keystore " + file + ": " + e.getMessage(), e);
    }
  }

  private static boolean holdsKey(KeyStore store) throws KeyStoreException {
    for (String alias : Collections.list(store.aliases())) {
      if (store.isKeyEntry(alias)) {
        return true;
      }
    }
    return false;
  }
}
