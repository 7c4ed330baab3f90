package io.skep.formats.orc;

import io.skep.formats.io.FileInput;
import java.io.IOException;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.apache.orc.OrcProto;
import org.apache.orc.OrcProto.Stream.Kind;

/** The streams of the stripe that is being read. Their buffers serve the next stripe too. */
final class Stripe {
  private record Name(int column, Kind kind) {}

  private record Range(long start, long length) {}

  private static final Range ABSENT = new Range(0, 0);

  private final FileInput input;
  private final ChunkCodec codec;
  private final Map<Name, Range> ranges = new HashMap<>();
  private final Map<Name, OrcStream> streams = new HashMap<>();
  private final Map<Integer, OrcProto.RowIndex> indexes = new HashMap<>();
  private OrcProto.StripeFooter footer = OrcProto.StripeFooter.getDefaultInstance();

  Stripe(FileInput input, ChunkCodec codec) {
    this.input = input;
    this.codec = codec;
  }

  void open(OrcProto.StripeInformation stripe) throws IOException {
    long footerStart = stripe.getOffset() + stripe.getIndexLength() + stripe.getDataLength();
    footer =
        OrcProto.StripeFooter.parseFrom(
            OrcStream.readAll(input, codec, footerStart, stripe.getFooterLength()));
    ranges.clear();
    indexes.clear();
    long start = stripe.getOffset();
    for (OrcProto.Stream stream : footer.getStreamsList()) {
      if (stream.hasKind()) {
        ranges.put(
            new Name(stream.getColumn(), stream.getKind()), new Range(start, stream.getLength()));
      }
      start += stream.getLength();
    }
  }

  boolean has(int column, Kind kind) {
    return ranges.containsKey(new Name(column, kind));
  }

  OrcStream stream(int column, Kind kind) throws IOException {
    Name name = new Name(column, kind);
    Range range = ranges.getOrDefault(name, ABSENT);
    OrcStream stream = streams.computeIfAbsent(name, _ -> new OrcStream(input, codec));
    stream.open(range.start(), range.length());
    return stream;
  }

  IntegerRuns integers(int column, Kind kind, boolean signed) throws IOException {
    boolean secondVersion =
        switch (footer.getColumns(column).getKind()) {
          case DIRECT, DICTIONARY -> false;
          case DIRECT_V2, DICTIONARY_V2 -> true;
        };
    return new IntegerRuns(stream(column, kind), signed, secondVersion);
  }

  OptionalInt dictionarySize(int column) {
    OrcProto.ColumnEncoding encoding = footer.getColumns(column);
    return switch (encoding.getKind()) {
      case DIRECT, DIRECT_V2 -> OptionalInt.empty();
      case DICTIONARY, DICTIONARY_V2 -> OptionalInt.of(encoding.getDictionarySize());
    };
  }

  ZoneId writerZone() {
    String id = footer.getWriterTimezone();
    return id.isEmpty() ? ZoneId.systemDefault() : ZoneId.of(id, ZoneId.SHORT_IDS);
  }

  /** The statistics and the positions of a column's row groups; empty if the writer kept none. */
  List<OrcProto.RowIndexEntry> index(int column) throws IOException {
    OrcProto.RowIndex index = indexes.get(column);
    if (index == null) {
      index = OrcProto.RowIndex.parseFrom(readAll(column, Kind.ROW_INDEX));
      indexes.put(column, index);
    }
    return index.getEntryList();
  }

  /** The Bloom filters of a column's row groups; empty if the writer kept none. */
  List<OrcProto.BloomFilter> bloomFilters(int column) throws IOException {
    return OrcProto.BloomFilterIndex.parseFrom(readAll(column, Kind.BLOOM_FILTER_UTF8))
        .getBloomFilterList();
  }

  private byte[] readAll(int column, Kind kind) throws IOException {
    Range range = ranges.getOrDefault(new Name(column, kind), ABSENT);
    return OrcStream.readAll(input, codec, range.start(), range.length());
  }
}
