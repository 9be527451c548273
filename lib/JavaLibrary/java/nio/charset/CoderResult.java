package java.nio.charset;

import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;

/** The reason that a decoder or encoder stopped. */
public final class CoderResult {
  public static final CoderResult UNDERFLOW = new CoderResult("UNDERFLOW", 0);
  public static final CoderResult OVERFLOW = new CoderResult("OVERFLOW", 0);

  /** The heads of the lists of the errors so far, which are unique for each length. */
  private static final CoderResult MALFORMED = new CoderResult("MALFORMED", 1);
  private static final CoderResult UNMAPPABLE = new CoderResult("UNMAPPABLE", 1);

  private final String name;
  private final int length;
  private CoderResult next;

  private CoderResult(String name, int length) {
    this.name = name;
    this.length = length;
  }

  public static CoderResult malformedForLength(int length) { return MALFORMED.withLength(length); }

  public static CoderResult unmappableForLength(int length) {
    return UNMAPPABLE.withLength(length);
  }

  public boolean isUnderflow() { return this == UNDERFLOW; }

  public boolean isOverflow() { return this == OVERFLOW; }

  public boolean isError() { return length > 0; }

  public boolean isMalformed() { return name.equals(MALFORMED.name); }

  public boolean isUnmappable() { return name.equals(UNMAPPABLE.name); }

  public int length() {
    if (!isError())
      throw new UnsupportedOperationException();
    return length;
  }

  public void throwException() throws CharacterCodingException {
    if (!isError())
      throw isUnderflow() ? new BufferUnderflowException() : new BufferOverflowException();
    throw isMalformed() ? new MalformedInputException(length)
                        : new UnmappableCharacterException(length);
  }

  @Override
  public String toString() {
    return isError() ? name + "[" + length + "]" : name;
  }

  private synchronized CoderResult withLength(int length) {
    if (length <= 0)
      throw new IllegalArgumentException("Non-positive length");
    CoderResult result = this;
    for (; result.length != length; result = result.next)
      if (result.next == null)
        result.next = new CoderResult(name, length);
    return result;
  }
}
