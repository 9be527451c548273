package mincc;

/**
 * The destination of a PrintStream. Programs that print only to the console compile no stream code.
 */
public abstract class PrintTarget extends TextSink implements LineSink {
  /** True if an operation has failed; PrintStream reports this and never throws. */
  public boolean failed;

  /** Returns true if the stream is of a subclass, whose println must go through its print. */
  public boolean isSubclassed() { return false; }

  /** Returns the destination of printf, which on the JDK is the stream's append methods. */
  public TextSink getFormatSink() { return this; }

  /** Writes text and a line separator, for println. */
  public void writeLine(String text) {
    if (writeLineAtomically(text))
      return;
    write(text);
    writeChar('\n');
  }

  /** Uses one write, so that no output of the other standard stream separates the two parts. */
  @Requires("threads")
  private boolean writeLineAtomically(String text) {
    write(text + '\n');
    return true;
  }

  @Override
  public void printLine(String text) {
    writeLine(text);
  }

  public abstract boolean isClosed();

  public abstract void writeChar(char c);

  public abstract void writeByte(int b);

  public abstract void writeBytes(byte[] bytes, int from, int count);

  public abstract void flush();

  public abstract void close();
}
