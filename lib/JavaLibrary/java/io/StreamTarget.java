package java.io;

import java.nio.charset.Charset;
import mincc.AppendableSink;
import mincc.Chars;
import mincc.PrintTarget;
import mincc.TextSink;

/**
 * The target of a PrintStream around another stream. Text is encoded and passed to the
 * PrintStream's overridable write method, which passes it to the protected field {@code out}.
 */
final class StreamTarget extends PrintTarget {
  private final PrintStream owner;
  private final boolean autoFlush;
  private final boolean subclassed;
  private final Encoder encoder;
  private boolean closing;

  StreamTarget(PrintStream owner, boolean autoFlush, Charset charset) {
    this.owner = owner;
    this.autoFlush = autoFlush;
    subclassed = owner.getClass() != PrintStream.class;
    encoder = new Encoder(owner, charset.createStreamEncoder(false));
  }

  @Override
  public boolean isSubclassed() {
    return subclassed;
  }

  @Override
  public TextSink getFormatSink() {
    return new AppendableSink(owner);
  }

  @Override
  public void printLine(String text) {
    owner.println((Object)text);
  }

  @Override
  public void writeLine(String text) {
    write(text + '\n');
  }

  @Override
  public void writeChar(char c) {
    write(new char[] {c}, 0, 1);
  }

  @Override
  public void write(char[] chars, int from, int count) {
    if (!isOpen())
      return;
    try {
      encoder.write(chars, from, from + count);
      encoder.flushBuffer();
    } catch (IOException failure) {
      failed = true;
    }
    if (autoFlush && Chars.findCodePoint(chars, from, from + count, '\n') >= 0)
      flush();
  }

  @Override
  public void writeByte(int b) {
    try {
      if (isOpen()) {
        owner.out.write(b);
        if (autoFlush && b == '\n')
          owner.out.flush();
      }
    } catch (IOException failure) {
      failed = true;
    }
  }

  @Override
  public void writeBytes(byte[] bytes, int from, int count) {
    try {
      if (isOpen()) {
        owner.out.write(bytes, from, count);
        if (autoFlush)
          owner.out.flush();
      }
    } catch (IOException failure) {
      failed = true;
    }
  }

  @Override
  public void flush() {
    try {
      if (isOpen())
        owner.out.flush();
    } catch (IOException failure) {
      failed = true;
    }
  }

  @Override
  public void close() {
    if (closing)
      return;
    closing = true;
    try {
      encoder.finish();
      owner.flush();
      // The JDK closes the writer that encodes into the PrintStream, which closes that again.
      owner.close();
      owner.out.close();
    } catch (IOException failure) {
      failed = true;
    }
    owner.out = null;
  }

  @Override
  public boolean isClosed() {
    return owner.out == null;
  }

  private boolean isOpen() {
    failed |= isClosed();
    return !isClosed();
  }
}
