package java.io;

/** An object stream does not follow the grammar of the format. */
public class StreamCorruptedException extends ObjectStreamException {
  public StreamCorruptedException() {}

  public StreamCorruptedException(String message) { super(message); }
}
