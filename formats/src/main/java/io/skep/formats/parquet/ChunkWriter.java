package io.skep.formats.parquet;

import io.skep.core.vector.Vector;
import io.skep.formats.io.FileOutputBuffer;
import io.skep.formats.spi.FormatOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Util;

/** Gathers one leaf's pages until its row group ends. A page ends only after a whole batch. */
final class ChunkWriter {
  private static final int DEFAULT_PAGE_SIZE = 1 << 20;
  private static final int PAGE_ENTRIES = 20_000;
  private static final int MAX_DICTIONARY_SIZE = 1 << 20;

  private final Shredder.Place place;
  private final SchemaElement element;
  private final Supplier<ValueEncoder> encoders;
  private final CompressionCodec codec;
  private final int pageSize;
  private final boolean dictionaries;
  private final PageBuffer page = new PageBuffer();
  private final PageBuffer levelRuns = new PageBuffer();
  private int[] valueRows = {};
  private int[] repetitions = {};
  private int[] definitions = {};
  private int pageEntries;
  private Chunk chunk;

  ChunkWriter(
      Shredder.Place place,
      SchemaElement element,
      Supplier<ValueEncoder> encoders,
      FormatOptions options) {
    this.place = place;
    this.element = element;
    this.encoders = encoders;
    codec = ParquetRowWriter.codec(options);
    pageSize = options.count("parquet.page.size", DEFAULT_PAGE_SIZE);
    dictionaries = options.flag("parquet.enable.dictionary", true);
    chunk = new Chunk(encoders.get(), dictionaries);
  }

  void write(Vector in, Entries entries) throws IOException {
    valueRows = valueRows.length < entries.count ? new int[entries.count] : valueRows;
    int values = 0;
    for (int i = 0; i < entries.count; i++) {
      valueRows[values] = entries.rows[i];
      values += entries.rows[i] == Entries.ABSENT ? 0 : 1;
    }
    chunk.values.add(in, valueRows, values);
    chunk.entries += entries.count;
    chunk.nulls += entries.count - values;
    definitions = appendLevels(definitions, entries.definitions, entries.count);
    if (place.repetition() > 0) {
      repetitions = appendLevels(repetitions, entries.repetitions, entries.count);
    }
    pageEntries += entries.count;
    if (pageEntries >= PAGE_ENTRIES
        || chunk.values.plain.length() >= pageSize
        || chunk.values.plainSize >= pageSize) {
      endPage();
    }
  }

  private int[] appendLevels(int[] levels, int[] more, int count) {
    int[] all =
        pageEntries + count > levels.length
            ? Arrays.copyOf(levels, Math.max(pageEntries + count, 2 * levels.length))
            : levels;
    System.arraycopy(more, 0, all, pageEntries, count);
    return all;
  }

  long pendingBytes() {
    ValueEncoder values = chunk.values;
    return chunk.packedSize
        + values.plain.length()
        + values.dictionary.length()
        + (long) values.idCount * Short.BYTES;
  }

  private void endPage() throws IOException {
    ValueEncoder values = chunk.values;
    // The first page shows whether the dictionary pays for itself.
    if (values.usesDictionary
        && !chunk.hasDictionary
        && values.dictionary.length() + (long) values.idCount * values.idWidth() / Byte.SIZE
            >= values.plainSize) {
      values.leaveDictionary();
      values.dictionary.clear();
      values.plainSize = 0;
    }
    page.clear();
    addLevels(repetitions, place.repetition());
    addLevels(definitions, place.definition());
    Encoding encoding = values.usesDictionary ? Encoding.PLAIN_DICTIONARY : Encoding.PLAIN;
    if (values.usesDictionary) {
      values.writeIds(page);
      chunk.hasDictionary = true;
      values.usesDictionary = values.dictionary.length() <= MAX_DICTIONARY_SIZE;
    } else {
      values.writePlain(page);
    }
    chunk.encodings.add(encoding);
    PageHeader header = new PageHeader().setType(PageType.DATA_PAGE);
    header.setData_page_header(
        new DataPageHeader(pageEntries, encoding, Encoding.RLE, Encoding.RLE));
    chunk.pages.addAll(pack(header, page));
    pageEntries = 0;
  }

  private void addLevels(int[] levels, int max) {
    if (max > 0) {
      levelRuns.clear();
      levelRuns.addRuns(levels, pageEntries, RunLengthDecoder.widthOf(max));
      page.add(levelRuns.length(), Integer.BYTES);
      page.add(levelRuns.bytes(), 0, levelRuns.length());
    }
  }

  /** A page's header and body as they go in the file. */
  private List<byte[]> pack(PageHeader header, PageBuffer content) throws IOException {
    byte[] body = PageCodec.compress(codec, content.toArray());
    CRC32 checksum = new CRC32();
    checksum.update(body);
    header
        .setUncompressed_page_size(content.length())
        .setCompressed_page_size(body.length)
        .setCrc((int) checksum.getValue());
    ByteArrayOutputStream head = new ByteArrayOutputStream();
    Util.writePageHeader(header, head);
    chunk.packedSize += head.size() + body.length;
    chunk.size += head.size() + content.length();
    return List.of(head.toByteArray(), body);
  }

  /** Writes the chunk to the file, and starts another. */
  ColumnChunk flush(FileOutputBuffer out) throws IOException {
    if (pageEntries > 0) {
      endPage();
    }
    ColumnMetaData metadata = new ColumnMetaData();
    long start = out.position();
    if (chunk.hasDictionary) {
      PageHeader header = new PageHeader().setType(PageType.DICTIONARY_PAGE);
      header.setDictionary_page_header(
          new DictionaryPageHeader(chunk.values.dictionarySize, Encoding.PLAIN_DICTIONARY));
      writeAll(pack(header, chunk.values.dictionary), out);
      metadata.setDictionary_page_offset(start);
    }
    Statistics statistics = new Statistics().setNull_count(chunk.nulls);
    chunk.values.addRange(statistics);
    metadata
        .setType(element.getType())
        .setEncodings(List.copyOf(chunk.encodings))
        .setPath_in_schema(place.path())
        .setCodec(codec)
        .setNum_values(chunk.entries)
        .setTotal_uncompressed_size(chunk.size)
        .setTotal_compressed_size(chunk.packedSize)
        .setData_page_offset(out.position())
        .setStatistics(statistics);
    writeAll(chunk.pages, out);
    chunk = new Chunk(encoders.get(), dictionaries);
    return new ColumnChunk(start).setMeta_data(metadata);
  }

  private static void writeAll(List<byte[]> parts, OutputStream out) throws IOException {
    for (byte[] part : parts) {
      out.write(part);
    }
  }

  private static final class Chunk {
    final ValueEncoder values;
    final List<byte[]> pages = new ArrayList<>();
    final Set<Encoding> encodings = EnumSet.of(Encoding.RLE);
    boolean hasDictionary;
    long entries;
    long nulls;
    long size;
    long packedSize;

    Chunk(ValueEncoder values, boolean dictionaries) {
      this.values = values;
      values.usesDictionary &= dictionaries;
    }
  }
}
