package java.util.zip;

import java.nio.ByteBuffer;

/** Compresses bytes in the deflate format. */
public class Deflater implements AutoCloseable {
  public static final int DEFLATED = 8;
  public static final int NO_COMPRESSION = 0, BEST_SPEED = 1, BEST_COMPRESSION = 9,
                          DEFAULT_COMPRESSION = -1;
  public static final int DEFAULT_STRATEGY = 0, FILTERED = 1, HUFFMAN_ONLY = 2;
  public static final int NO_FLUSH = 0, SYNC_FLUSH = 2, FULL_FLUSH = 3;

  private final ZlibStream stream;
  private int strategy = DEFAULT_STRATEGY;
  private boolean finishing;
  private boolean finished;

  public Deflater() { this(DEFAULT_COMPRESSION); }

  public Deflater(int level) { this(level, false); }

  public Deflater(int level, boolean raw) {
    if (!isLevel(level))
      throw new IllegalArgumentException();
    stream = new ZlibStream(true, level, raw);
  }

  public void setInput(byte[] bytes, int offset, int count) {
    stream.setInput(bytes, offset, count);
  }

  public void setInput(byte[] bytes) { setInput(bytes, 0, bytes.length); }

  public void setInput(ByteBuffer bytes) { stream.setInput(bytes); }

  public boolean needsInput() { return stream.getRemainingCount() == 0; }

  public boolean finished() { return finished; }

  public void setDictionary(byte[] bytes, int offset, int count) {
    stream.setDictionary(bytes, offset, count);
  }

  public void setDictionary(byte[] bytes) { setDictionary(bytes, 0, bytes.length); }

  public void setDictionary(ByteBuffer bytes) { stream.setDictionary(bytes); }

  public void setStrategy(int strategy) {
    if (strategy < DEFAULT_STRATEGY || strategy > HUFFMAN_ONLY)
      throw new IllegalArgumentException();
    if (this.strategy != strategy)
      this.strategy = stream.pendingStrategy = strategy;
  }

  public void setLevel(int level) {
    if (!isLevel(level))
      throw new IllegalArgumentException("invalid compression level");
    if (stream.level != level)
      stream.pendingStrategy = strategy;
    stream.level = level;
  }

  public void finish() { finishing = true; }

  public int deflate(byte[] output) { return deflate(output, 0, output.length, NO_FLUSH); }

  public int deflate(byte[] output, int offset, int count) {
    return deflate(output, offset, count, NO_FLUSH);
  }

  public int deflate(byte[] output, int offset, int count, int flush) {
    ZlibStream.checkSlice(output, offset, count);
    return recordStatus(stream.run(output, offset, count, getFlushMode(flush)));
  }

  public int deflate(ByteBuffer output) { return deflate(output, NO_FLUSH); }

  public int deflate(ByteBuffer output, int flush) {
    return recordStatus(stream.run(output, getFlushMode(flush)));
  }

  public void reset() {
    stream.reset();
    finishing = finished = false;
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

  private static boolean isLevel(int level) {
    return level >= DEFAULT_COMPRESSION && level <= BEST_COMPRESSION;
  }

  private int getFlushMode(int flush) {
    if (flush != NO_FLUSH && flush != SYNC_FLUSH && flush != FULL_FLUSH)
      throw new IllegalArgumentException();
    return finishing ? ZlibStream.FINISH : flush;
  }

  private int recordStatus(int writtenCount) {
    if (stream.status < 0 && stream.status != ZlibStream.BUF_ERROR)
      throw new InternalError(stream.getMessage());
    finished |= stream.status == ZlibStream.STREAM_END;
    return writtenCount;
  }
}
