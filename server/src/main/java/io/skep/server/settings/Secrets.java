package io.skep.server.settings;

import io.skep.core.settings.Settings;
import java.util.Optional;
import java.util.regex.Pattern;

/** Keeps passwords and keys out of SET, variables, logs and the web UI. */
public final class Secrets {
  public static final String MASK = "***";

  private static final String WORDS =
      "password|passwd|secret|credential|bindpw|(?:access|account|api|encryption|private)[._-]?key|(?<![a-z])token(?![a-z])";
  private static final Pattern NAME = Pattern.compile(WORDS, Pattern.CASE_INSENSITIVE);

  /** The password in a URL's authority, or a secret parameter of a URL or a command line. */
  private static final Pattern EMBEDDED =
      Pattern.compile(
          "(://[^/:@\\s]{0,256}+:)[^/@\\s]{1,256}+(?=@)|((?:"
              + WORDS
              + ")[\\w.]{0,64}+=)[^\\s;&'\"]++",
          Pattern.CASE_INSENSITIVE);

  private Secrets() {}

  public static boolean isSecretName(String name) {
    return NAME.matcher(name).find();
  }

  /** The value in force, unless there is none or it may not be shown. */
  public static Optional<String> visibleValue(String key, Settings settings) {
    return SettingsCatalog.valueOf(key, settings).filter(value -> !isSecret(key, value, settings));
  }

  public static boolean isSecret(String key, String value, Settings settings) {
    return isSecretName(key)
        || EMBEDDED.matcher(value).find()
        || settings.get(SessionSettings.HIDDEN_KEYS).stream().anyMatch(key::startsWith);
  }

  /** A message, or one value, without the secrets that it holds as URLs and parameters do. */
  public static String mask(String text) {
    return EMBEDDED.matcher(text).replaceAll("$1$2" + MASK);
  }
}
