package java.io;

import mincc.Checks;

/** The implementation of Reader.of and StringReader. It sees later changes to the text. */
final class CharSequenceReader extends Reader {
  private CharSequence text;
  private int position;
  private int markedPosition;

  CharSequenceReader(CharSequence text) { this.text = Checks.requireNonNull(text); }

  @Override
  public int read() throws IOException {
    return getRemainingCount() > 0 ? text.charAt(position++) : -1;
  }

  @Override
  public int read(char[] destination, int offset, int count) throws IOException {
    int actualCount = Math.min(count, getRemainingCount());
    Checks.checkSlice(offset, count, destination.length);
    if (actualCount <= 0)
      return count == 0 ? 0 : -1;
    text.getChars(position, position + actualCount, destination, offset);
    position += actualCount;
    return actualCount;
  }

  /** Unlike other readers, this one can skip backwards. */
  @Override
  public long skip(long count) throws IOException {
    int remainingCount = getRemainingCount();
    int actualCount =
        remainingCount <= 0 ? 0 : (int)Math.max(-position, Math.min(count, remainingCount));
    position += actualCount;
    return actualCount;
  }

  @Override
  public boolean ready() throws IOException {
    Buffers.checkOpen(text != null);
    return true;
  }

  @Override
  public boolean markSupported() {
    return true;
  }

  @Override
  public void mark(int readLimit) throws IOException {
    Buffers.checkReadLimit(readLimit);
    Buffers.checkOpen(text != null);
    markedPosition = position;
  }

  @Override
  public void reset() throws IOException {
    Buffers.checkOpen(text != null);
    position = markedPosition;
  }

  @Override
  public void close() {
    text = null;
  }

  private int getRemainingCount() throws IOException {
    Buffers.checkOpen(text != null);
    return text.length() - position;
  }
}
