package io.skep.formats.parquet;

import static java.util.Objects.requireNonNull;

import io.skep.core.vector.Batch;
import io.skep.core.vector.BytesVector;
import io.skep.core.vector.Vector;
import io.skep.formats.io.BadDataException;
import io.skep.formats.io.Dictionaries;
import io.skep.formats.io.FileInput;
import io.skep.formats.parquet.ParquetField.Leaf;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;

/** Reads the levels and values of one primitive column, a batch of rows at a time. */
final class LeafReader {
  private final Leaf leaf;
  private final int maxDefinition;
  private final int maxRepetition;
  private final PageReader pages;
  private final ValueDecoders.Decoder decoder;

  private long chunkLeft;
  private @Nullable Vector dictionary;
  private int dictionarySize;

  // The current page. Its repetition levels are decoded at once, to find where rows end.
  private int pageSize;
  private int pagePosition;
  private int[] pageRepetitions = {};
  private @Nullable RunLengthDecoder pageDefinitions;
  private @Nullable RunLengthDecoder pageIds;
  private @Nullable PageValues pageValues;

  // The levels of the last batch.
  private int[] definitions = new int[Batch.CAPACITY];
  private int[] repetitions = new int[Batch.CAPACITY];
  private int[] ids = {};
  private int entries;

  LeafReader(Leaf leaf, FileInput input, WriterClock clock) {
    this.leaf = leaf;
    this.maxDefinition = leaf.node().definition();
    this.maxRepetition = leaf.node().repetition();
    this.pages = new PageReader(input);
    this.decoder = ValueDecoders.of(leaf, clock);
  }

  void open(RowGroup group) {
    ColumnMetaData chunk = Footer.chunk(group, leaf.node().column());
    pages.open(chunk);
    chunkLeft = chunk.getNum_values();
    dictionary = null;
    pageSize = 0;
    pagePosition = 0;
  }

  int entries() {
    return entries;
  }

  int definition(int entry) {
    return definitions[entry];
  }

  int repetition(int entry) {
    return repetitions[entry];
  }

  /**
   * Reads whole rows, giving a row of the vector to each entry that is defined at least as far as
   * {@code slotDefinition}. The others stand for empty or NULL collections above.
   */
  void read(int rows, int slotDefinition, Vector out) throws IOException {
    entries = 0;
    int values = 0;
    int started = 0;
    // A row may go on in the next page, so with repetition only the next row's start ends it.
    while (started < rows || maxRepetition > 0) {
      if (pagePosition == pageSize && !nextDataPage()) {
        break;
      }
      int end = pagePosition;
      if (maxRepetition == 0) {
        end += Math.min(rows - started, pageSize - pagePosition);
        started += end - pagePosition;
      } else {
        for (; end < pageSize && (pageRepetitions[end] != 0 || started < rows); end++) {
          started += pageRepetitions[end] == 0 ? 1 : 0;
        }
      }
      values += take(end - pagePosition, out, values);
      if (end < pageSize) {
        break;
      }
    }
    if (started < rows) {
      throw BadDataException.corrupt("column " + leaf.node().name() + " has too few values");
    }
    if (values < entries) {
      spread(out, values, slotDefinition);
    }
  }

  /** Takes entries from the page, and appends the values among them. Returns how many those are. */
  private int take(int count, Vector out, int offset) {
    if (entries + count > definitions.length) {
      definitions = Arrays.copyOf(definitions, Math.max(entries + count, 2 * definitions.length));
      repetitions = Arrays.copyOf(repetitions, definitions.length);
    }
    if (maxRepetition > 0) {
      System.arraycopy(pageRepetitions, pagePosition, repetitions, entries, count);
    }
    int values = count;
    if (pageDefinitions != null) {
      pageDefinitions.read(definitions, entries, count);
      for (int i = entries; i < entries + count; i++) {
        values -= (definitions[i] - maxDefinition) >>> 31;
      }
    }
    entries += count;
    pagePosition += count;
    out.ensureCapacity(offset + values);
    if (values > 0 && pageIds != null) {
      ids = ids.length < values ? new int[Math.max(values, Batch.CAPACITY)] : ids;
      pageIds.read(ids, 0, values);
      Dictionaries.gather(requireNonNull(dictionary), dictionarySize, ids, values, out, offset);
    } else if (values > 0) {
      decoder.decode(requireNonNull(pageValues), out, offset, values);
    }
    return values;
  }

  /** Moves the values, which are packed at the front, apart to make room for the NULLs. */
  private void spread(Vector out, int values, int slotDefinition) {
    int slot = 0;
    for (int i = 0; i < entries; i++) {
      slot += definitions[i] >= slotDefinition ? 1 : 0;
    }
    out.ensureCapacity(slot);
    for (int i = entries - 1, value = values; slot > value; i--) {
      if (definitions[i] < slotDefinition) {
        continue;
      }
      slot--;
      if (definitions[i] < maxDefinition) {
        out.setNull(slot);
      } else if (out instanceof BytesVector bytes) {
        value--;
        bytes.setSlice(slot, bytes.start(value), bytes.length(value));
      } else {
        out.copy(slot, out, --value);
      }
    }
  }

  private boolean nextDataPage() throws IOException {
    while (chunkLeft > 0) {
      PageHeader header = pages.next();
      int size = header.getUncompressed_page_size();
      if (header.isSetDictionary_page_header()) {
        readDictionary(requireNonNull(header.getDictionary_page_header()).getNum_values(), size);
      } else if (header.isSetData_page_header()) {
        startPage(requireNonNull(header.getData_page_header()), size);
        return true;
      } else if (header.isSetData_page_header_v2()) {
        startPage(requireNonNull(header.getData_page_header_v2()), size);
        return true;
      }
    }
    return false;
  }

  private void readDictionary(int count, int size) {
    if (count < 0 || count > size * 8L) {
      throw BadDataException.corrupt("a dictionary is shorter than its values");
    }
    dictionary = Vector.create(leaf.type(), count);
    dictionarySize = count;
    decoder.decode(
        new PlainValues(pages.page(), 0, size, leaf.node().element()), dictionary, 0, count);
  }

  private void startPage(DataPageHeader header, int size) throws IOException {
    ByteBuffer page = ByteBuffer.wrap(pages.page(), 0, size).order(ByteOrder.LITTLE_ENDIAN);
    if ((maxRepetition > 0 && header.getRepetition_level_encoding() != Encoding.RLE)
        || (maxDefinition > 0 && header.getDefinition_level_encoding() != Encoding.RLE)) {
      throw new BadDataException("its levels are in the obsolete BIT_PACKED encoding");
    }
    RunLengthDecoder repetitionRuns =
        levels(page, maxRepetition > 0 ? page.getInt() : 0, maxRepetition);
    pageDefinitions = levels(page, maxDefinition > 0 ? page.getInt() : 0, maxDefinition);
    startValues(header.getNum_values(), repetitionRuns, requireNonNull(header.getEncoding()), page);
  }

  private void startPage(DataPageHeaderV2 header, int size) throws IOException {
    ByteBuffer page = ByteBuffer.wrap(pages.page(), 0, size);
    RunLengthDecoder repetitionRuns =
        levels(page, header.getRepetition_levels_byte_length(), maxRepetition);
    pageDefinitions = levels(page, header.getDefinition_levels_byte_length(), maxDefinition);
    startValues(header.getNum_values(), repetitionRuns, requireNonNull(header.getEncoding()), page);
  }

  private @Nullable RunLengthDecoder levels(ByteBuffer page, int length, int max) {
    int start = page.position();
    page.position(start + length);
    return max == 0
        ? null
        : new RunLengthDecoder(pages.page(), start, start + length, RunLengthDecoder.widthOf(max));
  }

  private void startValues(
      int count, @Nullable RunLengthDecoder repetitionRuns, Encoding encoding, ByteBuffer page)
      throws IOException {
    if (count < 0 || count > chunkLeft) {
      throw BadDataException.corrupt("a page has more values than its column");
    }
    chunkLeft -= count;
    pageSize = count;
    pagePosition = 0;
    if (repetitionRuns != null) {
      pageRepetitions = pageRepetitions.length < count ? new int[count] : pageRepetitions;
      repetitionRuns.read(pageRepetitions, 0, count);
    }
    pageIds = null;
    pageValues = null;
    if (!page.hasRemaining()) {
      return;
    }
    switch (encoding) {
      case PLAIN ->
          pageValues =
              new PlainValues(pages.page(), page.position(), page.limit(), leaf.node().element());
      case PLAIN_DICTIONARY, RLE_DICTIONARY -> {
        int width = page.get();
        pageIds = new RunLengthDecoder(pages.page(), page.position(), page.limit(), width);
      }
      default ->
          pageValues = new LibraryValues(encoding.name(), page, count, leaf.node().element());
    }
  }
}
