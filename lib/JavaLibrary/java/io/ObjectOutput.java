package java.io;

/** A destination for primitive values and objects. */
public interface ObjectOutput extends DataOutput, AutoCloseable {
  void writeObject(Object value) throws IOException;

  void flush() throws IOException;

  void close() throws IOException;
}
