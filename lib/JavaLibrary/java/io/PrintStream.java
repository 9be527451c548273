package java.io;

import java.nio.charset.Charset;
import java.util.Locale;
import mincc.Console;
import mincc.Format;
import mincc.FormatLocale;
import mincc.Internal;
import mincc.LineSink;
import mincc.OutOfLine;
import mincc.PrintTarget;

/**
 * Prints values as text to a stream of bytes. A failure only sets the flag of checkError. The
 * stream's monitor guards its target.
 */
public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
  private final PrintTarget target;
  /** Null for a standard stream, so that a program which only prints has no Charset. */
  private final Charset charset;

  @Internal
  public PrintStream(Console console) {
    super(null);
    target = console;
    charset = null;
  }

  public PrintStream(OutputStream out) { this(out, false); }

  public PrintStream(OutputStream out, boolean autoFlush) { this(out, autoFlush, getCharset(out)); }

  public PrintStream(OutputStream out, boolean autoFlush, String charsetName)
      throws UnsupportedEncodingException {
    this(checkStream(out), autoFlush, Buffers.findCharset(charsetName));
  }

  public PrintStream(OutputStream out, boolean autoFlush, Charset charset) {
    super(checkStream(out));
    this.charset = Buffers.checkNotNull(charset, "charset");
    target = new StreamTarget(this, autoFlush, charset);
  }

  public PrintStream(String name) throws FileNotFoundException { this(new FileOutputStream(name)); }

  public PrintStream(String name, String charsetName)
      throws FileNotFoundException, UnsupportedEncodingException {
    this(Buffers.findCharset(charsetName), new File(name));
  }

  public PrintStream(String name, Charset charset) throws IOException {
    this(Buffers.checkNotNull(charset, "charset"), new File(name));
  }

  public PrintStream(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }

  public PrintStream(File file, String charsetName)
      throws FileNotFoundException, UnsupportedEncodingException {
    this(Buffers.findCharset(charsetName), file);
  }

  public PrintStream(File file, Charset charset) throws IOException {
    this(Buffers.checkNotNull(charset, "charset"), file);
  }

  /** Takes {@code charset} first, so that an invalid one leaves the file unchanged. */
  private PrintStream(Charset charset, File file) throws FileNotFoundException {
    this(new FileOutputStream(file), false, charset);
  }

  private static OutputStream checkStream(OutputStream out) {
    if (out == null)
      throw new NullPointerException("Null output stream");
    return out;
  }

  /** Returns the charset of text for {@code out} when the program names none. */
  static Charset getCharset(OutputStream out) {
    return out instanceof PrintStream stream ? stream.charset() : Charset.defaultCharset();
  }

  public Charset charset() { return charset != null ? charset : Charset.defaultCharset(); }

  @Internal
  public final LineSink getLineSink() {
    return target;
  }

  @Override
  public synchronized void write(int b) {
    target.writeByte(b);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int count) {
    target.writeBytes(bytes, offset, count);
  }

  public void writeBytes(byte[] bytes) { write(bytes, 0, bytes.length); }

  @Override
  public synchronized void flush() {
    target.flush();
  }

  @Override
  public synchronized void close() {
    target.close();
  }

  public boolean checkError() {
    if (!target.isClosed())
      flush();
    return out instanceof PrintStream inner ? inner.checkError() : target.failed;
  }

  protected void setError() { target.failed = true; }

  protected void clearError() { target.failed = false; }

  public synchronized void print(boolean value) { target.write(String.valueOf(value)); }

  public synchronized void print(char value) { target.writeChar(value); }

  public synchronized void print(int value) { target.write(String.valueOf(value)); }

  public synchronized void print(long value) { target.write(String.valueOf(value)); }

  public synchronized void print(float value) { target.write(String.valueOf(value)); }

  public synchronized void print(double value) { target.write(String.valueOf(value)); }

  public synchronized void print(char[] value) { target.write(new String(value)); }

  @OutOfLine
  public synchronized void print(String value) {
    target.write(value == null ? "null" : value);
  }

  public void print(Object value) {
    String text = String.valueOf(value);
    synchronized (this) { target.write(text); }
  }

  public synchronized void println(boolean value) {
    if (target.isSubclassed()) {
      print(value);
      endLine();
    } else {
      writeLine(String.valueOf(value));
    }
  }

  public synchronized void println(char value) {
    if (target.isSubclassed()) {
      print(value);
      endLine();
    } else {
      writeLine(String.valueOf(value));
    }
  }

  public synchronized void println(int value) {
    if (target.isSubclassed()) {
      print(value);
      endLine();
    } else {
      writeLine(String.valueOf(value));
    }
  }

  public synchronized void println(long value) {
    if (target.isSubclassed()) {
      print(value);
      endLine();
    } else {
      writeLine(String.valueOf(value));
    }
  }

  public synchronized void println(float value) {
    if (target.isSubclassed()) {
      print(value);
      endLine();
    } else {
      writeLine(String.valueOf(value));
    }
  }

  public synchronized void println(double value) {
    if (target.isSubclassed()) {
      print(value);
      endLine();
    } else {
      writeLine(String.valueOf(value));
    }
  }

  public synchronized void println(char[] value) {
    if (target.isSubclassed()) {
      print(value);
      endLine();
    } else {
      writeLine(new String(value));
    }
  }

  public synchronized void println(String value) {
    if (target.isSubclassed()) {
      print(value);
      endLine();
    } else {
      writeLine(value);
    }
  }

  public void println(Object value) {
    String text = String.valueOf(value);
    synchronized (this) {
      if (target.isSubclassed()) {
        print(text);
        endLine();
      } else {
        writeLine(text);
      }
    }
  }

  public synchronized void println() { endLine(); }

  @OutOfLine
  private void writeLine(String text) {
    target.writeLine(text == null ? "null" : text);
  }

  @OutOfLine
  private void endLine() {
    target.writeChar('\n');
  }

  public PrintStream format(String format, Object... arguments) {
    return writeFormatted(FormatLocale.current, format, arguments);
  }

  private synchronized PrintStream writeFormatted(FormatLocale locale, String format,
                                                  Object[] arguments) {
    if (target.isClosed())
      target.failed = true;
    else
      Format.write(target.getFormatSink(), locale, format, arguments);
    return this;
  }

  public PrintStream printf(String format, Object... arguments) {
    return format(format, arguments);
  }

  public PrintStream printf(Locale locale, String format, Object... arguments) {
    return format(locale, format, arguments);
  }

  public PrintStream format(Locale locale, String format, Object... arguments) {
    return writeFormatted(FormatLocale.of(locale), format, arguments);
  }

  @Override
  public PrintStream append(CharSequence text, int begin, int end) {
    return append((text == null ? "null" : text).subSequence(begin, end));
  }

  @Override
  public PrintStream append(CharSequence text) {
    print(String.valueOf(text));
    return this;
  }

  @Override
  public PrintStream append(char c) {
    print(c);
    return this;
  }
}
