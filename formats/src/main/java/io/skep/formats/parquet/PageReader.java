package io.skep.formats.parquet;

import static java.util.Objects.requireNonNull;

import io.skep.formats.io.BadDataException;
import io.skep.formats.io.FileInput;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;

/** The pages of one column chunk, checked and decompressed into one reused array. */
final class PageReader {

  private static final int MAX_PAGE_SIZE = 1 << 30;

  private final FileInput input;
  private InputStream in = InputStream.nullInputStream();
  private CompressionCodec codec = CompressionCodec.UNCOMPRESSED;
  private byte[] packed = {};
  private byte[] page = {};

  PageReader(FileInput input) {
    this.input = input;
  }

  /** Some writers give a dictionary offset of zero, or one that is after the data. */
  static long startOf(ColumnMetaData chunk) {
    long dictionary = chunk.getDictionary_page_offset();
    long data = chunk.getData_page_offset();
    return dictionary > 0 && dictionary < data ? dictionary : data;
  }

  void open(ColumnMetaData chunk) {
    codec = requireNonNull(chunk.getCodec());
    in = input.buffered(startOf(chunk), chunk.getTotal_compressed_size());
  }

  /** The last page's bytes, and at least eight more. */
  byte[] page() {
    return page;
  }

  PageHeader next() throws IOException {
    PageHeader header = Util.readPageHeader(in);
    int packedSize = header.getCompressed_page_size();
    int size = header.getUncompressed_page_size();
    input.checkRange(0, packedSize);
    if (size < 0 || size > MAX_PAGE_SIZE) {
      throw BadDataException.corrupt("a page of " + size + " bytes");
    }
    packed = packed.length < packedSize ? new byte[packedSize] : packed;
    page = page.length < size + Long.BYTES ? new byte[size + Long.BYTES] : page;
    IOUtils.readFully(in, packed, 0, packedSize);
    if (header.isSetCrc()) {
      CRC32 checksum = new CRC32();
      checksum.update(packed, 0, packedSize);
      if ((int) checksum.getValue() != header.getCrc()) {
        throw BadDataException.corrupt("a page fails its checksum");
      }
    }
    // In version 2 the levels are never compressed, and the values need not be.
    DataPageHeaderV2 v2 = header.getData_page_header_v2();
    int plain = 0;
    if (v2 != null) {
      plain =
          v2.isIs_compressed()
              ? v2.getRepetition_levels_byte_length() + v2.getDefinition_levels_byte_length()
              : size;
      if (plain < 0 || plain > Math.min(size, packedSize)) {
        throw BadDataException.corrupt("a page is shorter than its levels");
      }
      System.arraycopy(packed, 0, page, 0, plain);
    }
    if (plain < size) {
      PageCodec.decompress(codec, packed, plain, packedSize, page, plain, size - plain);
    }
    return header;
  }
}
