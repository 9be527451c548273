package java.io;

/** A source of primitive values and objects. */
public interface ObjectInput extends DataInput, AutoCloseable {
  Object readObject() throws ClassNotFoundException, IOException;

  int read() throws IOException;

  int read(byte[] destination) throws IOException;

  int read(byte[] destination, int offset, int count) throws IOException;

  long skip(long count) throws IOException;

  int available() throws IOException;

  void close() throws IOException;
}
