package java.io;

import java.nio.charset.Charset;
import java.util.Locale;
import mincc.AppendableSink;
import mincc.Format;
import mincc.FormatLocale;
import mincc.Internal;
import mincc.OutOfLine;

/** Prints values as text to a Writer. A failure only sets the flag of checkError. */
public class PrintWriter extends Writer {
  protected Writer out;
  private final boolean autoFlush;
  private boolean failed;
  /** The stream that {@code out} writes to, if it is a PrintStream, which does not throw. */
  private PrintStream printStream;

  public PrintWriter(Writer out) { this(out, false); }

  public PrintWriter(Writer out, boolean autoFlush) {
    super(out);
    this.out = out;
    this.autoFlush = autoFlush;
  }

  public PrintWriter(OutputStream out) { this(out, false); }

  public PrintWriter(OutputStream out, boolean autoFlush) {
    this(out, autoFlush, PrintStream.getCharset(out));
  }

  public PrintWriter(OutputStream out, boolean autoFlush, Charset charset) {
    this(new BufferedWriter(new OutputStreamWriter(out, charset)), autoFlush);
    if (out instanceof PrintStream stream)
      printStream = stream;
  }

  public PrintWriter(String name) throws FileNotFoundException { this(new FileOutputStream(name)); }

  public PrintWriter(String name, String charsetName)
      throws FileNotFoundException, UnsupportedEncodingException {
    this(Buffers.findCharset(charsetName), new File(name));
  }

  public PrintWriter(String name, Charset charset) throws IOException {
    this(Buffers.checkNotNull(charset, "charset"), new File(name));
  }

  public PrintWriter(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }

  public PrintWriter(File file, String charsetName)
      throws FileNotFoundException, UnsupportedEncodingException {
    this(Buffers.findCharset(charsetName), file);
  }

  public PrintWriter(File file, Charset charset) throws IOException {
    this(Buffers.checkNotNull(charset, "charset"), file);
  }

  /** Takes {@code charset} first, so that an invalid one leaves the file unchanged. */
  private PrintWriter(Charset charset, File file) throws FileNotFoundException {
    this(new FileOutputStream(file), false, charset);
  }

  /** Returns the object whose monitor keeps consecutive lines together. */
  @Internal
  public final Object $getLock() {
    return getMonitor();
  }

  private Writer ensureOpen() throws IOException {
    Buffers.checkOpen(out != null);
    return out;
  }

  @Override
  @OutOfLine
  public void write(int c) {
    synchronized (getMonitor()) {
      try {
        ensureOpen().write(c);
      } catch (IOException failure) {
        failed = true;
      }
    }
  }

  @Override
  @OutOfLine
  public void write(char[] chars, int offset, int count) {
    synchronized (getMonitor()) {
      try {
        ensureOpen().write(chars, offset, count);
      } catch (IOException failure) {
        failed = true;
      }
    }
  }

  @Override
  @OutOfLine
  public void write(String text, int offset, int count) {
    synchronized (getMonitor()) {
      try {
        ensureOpen().write(text, offset, count);
      } catch (IOException failure) {
        failed = true;
      }
    }
  }

  @Override
  public void write(char[] chars) {
    write(chars, 0, chars.length);
  }

  @Override
  public void write(String text) {
    write(text, 0, text.length());
  }

  @Override
  public void flush() {
    synchronized (getMonitor()) {
      try {
        ensureOpen().flush();
      } catch (IOException failure) {
        failed = true;
      }
    }
  }

  @Override
  public void close() {
    synchronized (getMonitor()) {
      try {
        if (out != null)
          out.close();
        out = null;
      } catch (IOException failure) {
        failed = true;
      }
    }
  }

  public boolean checkError() {
    if (out != null)
      flush();
    if (out instanceof PrintWriter inner)
      return inner.checkError();
    return printStream != null ? printStream.checkError() : failed;
  }

  protected void setError() { failed = true; }

  protected void clearError() { failed = false; }

  public void print(boolean value) { write(String.valueOf(value)); }

  public void print(char value) { write(value); }

  public void print(int value) { write(String.valueOf(value)); }

  public void print(long value) { write(String.valueOf(value)); }

  public void print(float value) { write(String.valueOf(value)); }

  public void print(double value) { write(String.valueOf(value)); }

  public void print(char[] value) { write(value); }

  public void print(String value) { write(value == null ? "null" : value); }

  public void print(Object value) { write(String.valueOf(value)); }

  public void println(boolean value) {
    synchronized (getMonitor()) {
      print(value);
      println();
    }
  }

  public void println(char value) {
    synchronized (getMonitor()) {
      print(value);
      println();
    }
  }

  public void println(int value) {
    synchronized (getMonitor()) {
      print(value);
      println();
    }
  }

  public void println(long value) {
    synchronized (getMonitor()) {
      print(value);
      println();
    }
  }

  public void println(float value) {
    synchronized (getMonitor()) {
      print(value);
      println();
    }
  }

  public void println(double value) {
    synchronized (getMonitor()) {
      print(value);
      println();
    }
  }

  public void println(char[] value) {
    synchronized (getMonitor()) {
      print(value);
      println();
    }
  }

  public void println(String value) {
    synchronized (getMonitor()) {
      print(value);
      println();
    }
  }

  public void println(Object value) {
    String text = String.valueOf(value);
    synchronized (getMonitor()) {
      print(text);
      println();
    }
  }

  @OutOfLine
  public void println() {
    synchronized (getMonitor()) {
      try {
        ensureOpen().write("\n");
        if (autoFlush)
          out.flush();
      } catch (IOException failure) {
        failed = true;
      }
    }
  }

  public PrintWriter format(String format, Object... arguments) {
    return writeFormatted(FormatLocale.current, format, arguments);
  }

  private PrintWriter writeFormatted(FormatLocale locale, String format, Object[] arguments) {
    synchronized (getMonitor()) {
      try {
        ensureOpen();
        Format.write(new AppendableSink(this), locale, format, arguments);
        if (autoFlush)
          ensureOpen().flush();
      } catch (IOException failure) {
        failed = true;
      }
      return this;
    }
  }

  public PrintWriter printf(String format, Object... arguments) {
    return format(format, arguments);
  }

  public PrintWriter printf(Locale locale, String format, Object... arguments) {
    return format(locale, format, arguments);
  }

  public PrintWriter format(Locale locale, String format, Object... arguments) {
    return writeFormatted(FormatLocale.of(locale), format, arguments);
  }

  @Override
  public PrintWriter append(CharSequence text, int begin, int end) {
    return append((text == null ? "null" : text).subSequence(begin, end));
  }

  @Override
  public PrintWriter append(CharSequence text) {
    write(String.valueOf(text));
    return this;
  }

  @Override
  public PrintWriter append(char c) {
    write(c);
    return this;
  }
}
