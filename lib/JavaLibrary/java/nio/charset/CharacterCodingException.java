package java.nio.charset;

import java.io.IOException;

/** A failure to encode or decode. */
public class CharacterCodingException extends IOException {
  public CharacterCodingException() {}
}
