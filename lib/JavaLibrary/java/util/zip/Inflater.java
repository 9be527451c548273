package java.util.zip;

import java.nio.ByteBuffer;

/** Decompresses bytes in the deflate format. */
public class Inflater implements AutoCloseable {
  private final ZlibStream stream;
  private boolean finished;
  private boolean needsDictionary;
  /** True if the last call filled its output, so that zlib may have more without any input. */
  private boolean hasPendingOutput;

  public Inflater() { this(false); }

  public Inflater(boolean raw) { stream = new ZlibStream(false, 0, raw); }

  public void setInput(byte[] bytes, int offset, int count) {
    stream.setInput(bytes, offset, count);
  }

  public void setInput(byte[] bytes) { setInput(bytes, 0, bytes.length); }

  public void setInput(ByteBuffer bytes) { stream.setInput(bytes); }

  public boolean needsInput() { return stream.getRemainingCount() == 0; }

  public boolean finished() { return finished; }

  public int getRemaining() { return stream.getRemainingCount(); }

  public boolean needsDictionary() { return needsDictionary; }

  public void setDictionary(byte[] bytes, int offset, int count) {
    stream.setDictionary(bytes, offset, count);
    needsDictionary = false;
  }

  public void setDictionary(byte[] bytes) { setDictionary(bytes, 0, bytes.length); }

  public void setDictionary(ByteBuffer bytes) {
    stream.setDictionary(bytes);
    needsDictionary = false;
  }

  public int inflate(byte[] output) throws DataFormatException {
    return inflate(output, 0, output.length);
  }

  public int inflate(byte[] output, int offset, int count) throws DataFormatException {
    ZlibStream.checkSlice(output, offset, count);
    int writtenCount = stream.run(output, offset, count, Deflater.SYNC_FLUSH);
    recordStatus(writtenCount == count);
    return writtenCount;
  }

  public int inflate(ByteBuffer output) throws DataFormatException {
    int writtenCount = stream.run(output, Deflater.SYNC_FLUSH);
    recordStatus(!output.hasRemaining());
    return writtenCount;
  }

  public void reset() {
    stream.reset();
    finished = needsDictionary = hasPendingOutput = false;
  }

  public int getAdler() { return stream.getAdler(); }

  @Deprecated
  public int getTotalIn() {
    return (int)getBytesRead();
  }

  @Deprecated
  public int getTotalOut() {
    return (int)getBytesWritten();
  }

  public long getBytesRead() { return stream.ensureOpen().bytesRead; }

  public long getBytesWritten() { return stream.ensureOpen().bytesWritten; }

  public void end() { stream.end(); }

  @Override
  public void close() {
    end();
  }

  final boolean hasPendingOutput() { return hasPendingOutput; }

  /** Like inflate, with the exception of the streams. */
  final int inflateForStream(byte[] output, int offset, int count) throws ZipException {
    try {
      return inflate(output, offset, count);
    } catch (DataFormatException failure) {
      String message = failure.getMessage();
      throw new ZipException(message != null ? message : "Invalid ZLIB data format");
    }
  }

  private void recordStatus(boolean isOutputFull) throws DataFormatException {
    if (stream.status == ZlibStream.DATA_ERROR)
      throw new DataFormatException(stream.getMessage());
    finished |= stream.status == ZlibStream.STREAM_END;
    needsDictionary |= stream.status == ZlibStream.NEED_DICT;
    hasPendingOutput = isOutputFull && !finished;
  }
}
