package io.skep.transport;

import io.netty.handler.codec.DecoderException;

/** Input that ends its connection. The message is logged, so it never quotes the input. */
final class BadRequestException extends DecoderException {
  private static final long serialVersionUID = 1;

  BadRequestException(String cause) {
    super(cause);
  }
}
