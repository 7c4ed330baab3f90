package io.skep.formats.parquet;

import io.skep.core.vector.Vector;
import java.util.Arrays;
import org.apache.parquet.format.Statistics;

/**
 * Holds the values of one chunk: those of the current page, and the dictionary that pages share.
 */
abstract class ValueEncoder {
  /** The page's values while there is no dictionary. */
  final PageBuffer plain = new PageBuffer();

  /** The dictionary's values, laid out as they are in a plain page. */
  final PageBuffer dictionary = new PageBuffer();

  int dictionarySize;

  /** The page's values while there is a dictionary, and the size that they would have without. */
  int[] ids = {};

  int idCount;
  long plainSize;
  boolean usesDictionary = true;

  /** Adds the values of these rows. */
  abstract void add(Vector in, int[] rows, int count);

  /** Appends one of the dictionary's values to the plain ones. */
  abstract void addPlain(int id);

  abstract void addRange(Statistics statistics);

  void writePlain(PageBuffer page) {
    page.add(plain.bytes(), 0, plain.length());
    plain.clear();
  }

  final void reserveIds(int more) {
    if (idCount + more > ids.length) {
      ids = Arrays.copyOf(ids, Math.max(idCount + more, 2 * ids.length));
    }
  }

  final int idWidth() {
    return RunLengthDecoder.widthOf(Math.max(1, dictionarySize - 1));
  }

  /** Makes the current page's values, and all later ones, plain. */
  final void leaveDictionary() {
    for (int i = 0; i < idCount; i++) {
      addPlain(ids[i]);
    }
    idCount = 0;
    usesDictionary = false;
  }

  final void writeIds(PageBuffer page) {
    page.add(idWidth(), 1);
    page.addRuns(ids, idCount, idWidth());
    idCount = 0;
    plainSize = 0;
  }
}
