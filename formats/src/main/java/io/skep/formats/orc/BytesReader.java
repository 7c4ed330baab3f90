package io.skep.formats.orc;

import io.skep.core.type.CharType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.Vector;
import io.skep.formats.io.BadDataException;
import io.skep.formats.io.Dictionaries;
import io.skep.formats.io.Texts;
import java.io.IOException;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import org.apache.orc.OrcProto.Stream.Kind;
import org.jspecify.annotations.Nullable;

/** Text and BINARY, held directly or in a dictionary for each stripe. */
@SuppressWarnings("NullAway.Init") // It is opened before it is read.
final class BytesReader extends ColumnReader.Scalar {
  private OrcStream bytes;
  private IntegerRuns lengths;
  private @Nullable IntegerRuns ids;
  private @Nullable BytesVector dictionary;
  private int dictionarySize;
  private long[] numbers = new long[Batch.CAPACITY];
  private int[] positions = {};

  BytesReader(int id, Type type) {
    super(id, type);
  }

  @Override
  void openValues(Stripe stripe) throws IOException {
    OptionalInt size = stripe.dictionarySize(id);
    dictionary = null;
    dictionarySize = size.orElse(0);
    ids = size.isPresent() ? stripe.integers(id, Kind.DATA, false) : null;
    bytes = stripe.stream(id, size.isPresent() ? Kind.DICTIONARY_DATA : Kind.DATA);
    lengths = stripe.integers(id, Kind.LENGTH, false);
  }

  @Override
  void seekValues(PrimitiveIterator.OfLong place) throws IOException {
    if (ids != null) {
      ids.seek(place);
    } else {
      bytes.seek(place);
      lengths.seek(place);
    }
  }

  @Override
  void readPacked(Vector out, int count) throws IOException {
    if (ids == null) {
      readDirect((BytesVector) out, 0, count);
      return;
    }
    BytesVector words = dictionary();
    numbers = numbers.length < count ? new long[count] : numbers;
    positions = positions.length < count ? new int[numbers.length] : positions;
    ids.read(numbers, count);
    for (int i = 0; i < count; i++) {
      positions[i] = (int) numbers[i];
    }
    Dictionaries.gather(words, dictionarySize, positions, count, out, 0);
  }

  /** Read in steps, so that a corrupt size runs out of data before it runs out of memory. */
  private BytesVector dictionary() throws IOException {
    if (dictionary == null) {
      dictionary = (BytesVector) Vector.create(type, 0);
      for (int done = 0; done < dictionarySize; done += Batch.CAPACITY) {
        int count = Math.min(Batch.CAPACITY, dictionarySize - done);
        dictionary.ensureCapacity(done + count);
        readDirect(dictionary, done, count);
      }
    }
    return dictionary;
  }

  private void readDirect(BytesVector out, int offset, int count) throws IOException {
    if (count == 0) {
      return;
    }
    numbers = numbers.length < count ? new long[count] : numbers;
    lengths.read(numbers, count);
    long total = 0;
    long seen = 0;
    for (int i = 0; i < count; i++) {
      total += numbers[i];
      seen |= numbers[i];
    }
    if ((seen | total) >>> (Integer.SIZE - 1) != 0) {
      throw BadDataException.corrupt("a batch of strings is longer than 2 GB");
    }
    bytes.require((int) total);
    out.setBytes(offset, bytes.window, bytes.position, (int) total);
    bytes.position += (int) total;
    for (int i = 0, start = out.start(offset); i < count; i++) {
      out.setSlice(offset + i, start, (int) numbers[i]);
      start += (int) numbers[i];
    }
    if (type != Primitive.BINARY) {
      Texts.repair(out, offset, count);
    }
    for (int row = offset; type instanceof CharType && row < offset + count; row++) {
      int length = out.length(row);
      while (length > 0 && out.data()[out.start(row) + length - 1] == ' ') {
        length--;
      }
      out.setSlice(row, out.start(row), length);
    }
  }
}
