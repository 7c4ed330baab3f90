package io.skep.server.thrift;

import static java.util.Objects.requireNonNull;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.server.operation.Handle;
import io.skep.thrift.cli.THandleIdentifier;
import io.skep.thrift.cli.TOperationHandle;
import io.skep.thrift.cli.TSessionHandle;
import java.nio.ByteBuffer;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Handles to and from their form on the wire, where Thrift has checked that no part is missing. */
final class Handles {
  private static final int UUID_BYTES = 16;

  private Handles() {}

  static THandleIdentifier toThrift(Handle handle) {
    return new THandleIdentifier(toBytes(handle.id()), toBytes(handle.secret()));
  }

  static Handle session(@Nullable TSessionHandle handle) {
    return fromThrift(requireNonNull(requireNonNull(handle).getSessionId()));
  }

  static Handle operation(@Nullable TOperationHandle handle) {
    return fromThrift(requireNonNull(requireNonNull(handle).getOperationId()));
  }

  private static Handle fromThrift(THandleIdentifier identifier) {
    return new Handle(toUuid(identifier.getGuid()), toUuid(identifier.getSecret()));
  }

  private static ByteBuffer toBytes(UUID id) {
    return ByteBuffer.allocate(UUID_BYTES)
        .putLong(id.getMostSignificantBits())
        .putLong(id.getLeastSignificantBits())
        .flip();
  }

  private static UUID toUuid(byte[] bytes) {
    if (bytes.length != UUID_BYTES) {
      throw new SkepException(
          ErrorCode.INVALID_HANDLE, "Invalid handle: each part must have 16 bytes");
    }
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    return new UUID(buffer.getLong(), buffer.getLong());
  }
}
