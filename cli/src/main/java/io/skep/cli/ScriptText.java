package io.skep.cli;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads the files that users write for the command line. */
public final class ScriptText {
  private ScriptText() {}

  /** A failure's message is worded for the user. */
  public static String read(Path file) throws IOException {
    try {
      return withoutByteOrderMark(Files.readString(file));
    } catch (CharacterCodingException e) {
      throw new IOException(file + " is not UTF-8 text. Save it as UTF-8", e);
    } catch (NoSuchFileException e) {
      throw new IOException("There is no file " + file, e);
    } catch (IOException e) {
      throw new IOException("Cannot read " + file + ": " + e, e);
    }
  }

  public static String withoutByteOrderMark(String text) {
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }
}
