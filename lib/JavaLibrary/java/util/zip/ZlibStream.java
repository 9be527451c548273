package java.util.zip;

import java.nio.ByteBuffer;
import java.nio.ReadOnlyBufferException;
import mincc.Checks;
import mincc.NativeResource;
import mincc.Support;
import mincc.Symbol;

/**
 * A stream of zlib with its pending input: the state that Deflater and Inflater share. Its monitor
 * guards the native state.
 */
final class ZlibStream {
  // zlib's results and flush modes.
  static final int OK = 0, STREAM_END = 1, NEED_DICT = 2, DATA_ERROR = -3, BUF_ERROR = -5;
  static final int FINISH = 4;

  private static final int MEM_ERROR = -4;
  private static final int DEFLATE_STATE_SIZE = 264 << 10, INFLATE_STATE_SIZE = 40 << 10;
  /** The length of the arrays through which a buffer without an array is converted. */
  private static final int CHUNK_SIZE = 16 << 10;

  /** zlib's result of the last call of run. */
  int status;
  long bytesRead;
  long bytesWritten;
  /** If it is not negative, run sets it and the level instead of deflating. */
  int pendingStrategy = -1;
  int level;

  private final boolean deflates;
  /** Null after end. */
  private NativeResource resource;
  /** If it is not null, it replaces the range of inputArray. */
  private ByteBuffer inputBuffer;
  private byte[] inputArray = {};
  private int inputIndex;
  /** The lengths of the unused input in inputArray and of the unused output. */
  private final int[] counts = new int[2];

  ZlibStream(boolean deflates, int level, boolean raw) {
    this.deflates = deflates;
    this.level = level;
    long handle = create(deflates, level, raw);
    if (handle == 0)
      Support.throwOutOfMemory();
    resource = new NativeResource(getReleaseFunction(), handle,
                                  deflates ? DEFLATE_STATE_SIZE : INFLATE_STATE_SIZE);
  }

  static void checkSlice(byte[] bytes, int offset, int count) {
    if (count > bytes.length - offset || offset < 0 || count < 0)
      throw new ArrayIndexOutOfBoundsException(Checks.describeSlice(offset, count, bytes.length));
  }

  synchronized void setInput(byte[] bytes, int offset, int count) {
    checkSlice(bytes, offset, count);
    inputBuffer = null;
    inputArray = bytes;
    inputIndex = offset;
    counts[0] = count;
  }

  synchronized void setInput(ByteBuffer bytes) { inputBuffer = Checks.requireNonNull(bytes); }

  synchronized int getRemainingCount() {
    return inputBuffer != null ? inputBuffer.remaining() : counts[0];
  }

  synchronized void setDictionary(byte[] bytes, int offset, int count) {
    checkSlice(bytes, offset, count);
    if (setDictionary(getHandle(), bytes, offset, count) != OK)
      throw new IllegalArgumentException(getMessage());
  }

  synchronized void setDictionary(ByteBuffer dictionary) {
    byte[] bytes = new byte[dictionary.remaining()];
    dictionary.get(dictionary.position(), bytes);
    setDictionary(bytes, 0, bytes.length);
    dictionary.position(dictionary.limit());
  }

  /** Returns the number of bytes written to {@code output}. */
  synchronized int run(byte[] output, int offset, int count, int flush) {
    if (inputBuffer == null)
      return runOnArrays(output, offset, count, flush);
    int totalCount = 0;
    boolean isLastChunk;
    do {
      int chunkSize = loadChunk();
      isLastChunk = chunkSize == inputBuffer.remaining();
      totalCount += runOnArrays(output, offset + totalCount, count - totalCount,
                                isLastChunk ? flush : Deflater.NO_FLUSH);
      inputBuffer.position(inputBuffer.position() + chunkSize - counts[0]);
    } while (!isLastChunk && status == OK && counts[0] == 0 && totalCount < count);
    return totalCount;
  }

  synchronized int run(ByteBuffer output, int flush) {
    if (output.isReadOnly())
      throw new ReadOnlyBufferException();
    int start = output.position();
    if (output.hasArray()) {
      int count = run(output.array(), output.arrayOffset() + start, output.remaining(), flush);
      output.position(start + count);
      return count;
    }
    byte[] chunk = new byte[Math.min(output.remaining(), CHUNK_SIZE)];
    int count;
    do {
      count = run(chunk, 0, Math.min(output.remaining(), chunk.length), flush);
      output.put(chunk, 0, count);
    } while (status == OK && count == chunk.length && output.hasRemaining());
    return output.position() - start;
  }

  synchronized int getAdler() { return getAdler(getHandle()); }

  /** Returns zlib's description of the last error, or null. */
  synchronized String getMessage() {
    byte[] bytes = new byte[128];
    int length = getMessage(getHandle(), bytes, bytes.length);
    return length == 0 ? null : new String(bytes, 0, length);
  }

  synchronized void reset() {
    reset(getHandle());
    setInput(new byte[0], 0, 0);
    bytesRead = bytesWritten = status = 0;
  }

  synchronized void end() {
    if (resource != null)
      resource.release();
    resource = null;
    setInput(new byte[0], 0, 0);
  }

  ZlibStream ensureOpen() {
    if (resource == null)
      throw new IllegalStateException((deflates ? "Deflater" : "Inflater") + " has been closed");
    return this;
  }

  private long getHandle() { return ensureOpen().resource.getHandle(); }

  /** Makes a prefix of inputBuffer the range of inputArray, and returns its length. */
  private int loadChunk() {
    if (inputBuffer.hasArray()) {
      inputArray = inputBuffer.array();
      inputIndex = inputBuffer.arrayOffset() + inputBuffer.position();
      return counts[0] = inputBuffer.remaining();
    }
    inputArray = new byte[Math.min(inputBuffer.remaining(), CHUNK_SIZE)];
    inputIndex = 0;
    inputBuffer.get(inputBuffer.position(), inputArray);
    return counts[0] = inputArray.length;
  }

  private int runOnArrays(byte[] output, int offset, int count, int flush) {
    int inputCount = counts[0];
    counts[1] = count;
    Checks.checkRacyRange(inputArray, inputIndex, inputIndex + inputCount);
    Checks.checkRacyRange(output, offset, offset + count);
    status = run(getHandle(), inputArray, inputIndex, output, offset, counts, flush, level,
                 pendingStrategy);
    resource.keepAlive();
    if (status == MEM_ERROR)
      Support.throwOutOfMemory();
    if (status == OK)
      pendingStrategy = -1;
    inputIndex += inputCount - counts[0];
    bytesRead += inputCount - counts[0];
    bytesWritten += count - counts[1];
    return count - counts[1];
  }

  @Symbol("mincc_java_zlib_create")
  private static native long create(boolean deflates, int level, boolean raw);

  @Symbol("mincc_java_zlib_get_release_function") private static native long getReleaseFunction();

  @Symbol("mincc_java_zlib_run")
  private static native int run(long handle, byte[] input, int inputIndex, byte[] output,
                                int outputIndex, int[] counts, int flush, int level, int strategy);

  @Symbol("mincc_java_zlib_set_dictionary")
  private static native int setDictionary(long handle, byte[] bytes, int from, int count);

  @Symbol("mincc_java_zlib_reset") private static native void reset(long handle);

  @Symbol("mincc_java_zlib_get_adler") private static native int getAdler(long handle);

  @Symbol("mincc_java_zlib_get_message")
  private static native int getMessage(long handle, byte[] destination, int capacity);
}
