package java.io;

/** The stream has primitive data, or the end of an object's data, where an object is expected. */
public final class OptionalDataException extends ObjectStreamException {
  public int length;
  public boolean eof;

  OptionalDataException(int length, boolean eof) {
    this.length = length;
    this.eof = eof;
  }
}
