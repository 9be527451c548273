package java.util;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import mincc.AppendableSink;
import mincc.Checks;
import mincc.Format;
import mincc.FormatLocale;

/** Appends formatted text to a destination, which is a StringBuilder unless one is given. */
public final class Formatter implements Closeable, Flushable {
  private Appendable destination;
  private final Locale locale;
  private IOException lastFailure;

  public Formatter() { this(Locale.getDefault(Locale.Category.FORMAT)); }

  public Formatter(Locale locale) { this(null, locale); }

  public Formatter(Appendable destination) {
    this(destination, Locale.getDefault(Locale.Category.FORMAT));
  }

  public Formatter(PrintStream destination) {
    this((Appendable)Checks.requireNonNull(destination));
  }

  public Formatter(OutputStream out) { this(new BufferedWriter(new OutputStreamWriter(out))); }

  public Formatter(OutputStream out, String charsetName) throws UnsupportedEncodingException {
    this(out, charsetName, Locale.getDefault(Locale.Category.FORMAT));
  }

  public Formatter(OutputStream out, String charsetName, Locale locale)
      throws UnsupportedEncodingException {
    this(new BufferedWriter(new OutputStreamWriter(out, charsetName)), locale);
  }

  public Formatter(OutputStream out, Charset charset, Locale locale) {
    this(new BufferedWriter(new OutputStreamWriter(out, charset)), locale);
  }

  public Formatter(String fileName) throws FileNotFoundException {
    this(new FileOutputStream(fileName));
  }

  public Formatter(String fileName, String charsetName)
      throws FileNotFoundException, UnsupportedEncodingException {
    this(fileName, charsetName, Locale.getDefault(Locale.Category.FORMAT));
  }

  public Formatter(String fileName, String charsetName, Locale locale)
      throws FileNotFoundException, UnsupportedEncodingException {
    this(openFile(new File(fileName), Charset.forEncodingName(charsetName)), locale);
  }

  public Formatter(String fileName, Charset charset, Locale locale) throws IOException {
    this(openFile(new File(fileName), Objects.requireNonNull(charset, "charset")), locale);
  }

  public Formatter(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }

  public Formatter(File file, String charsetName)
      throws FileNotFoundException, UnsupportedEncodingException {
    this(file, charsetName, Locale.getDefault(Locale.Category.FORMAT));
  }

  public Formatter(File file, String charsetName, Locale locale)
      throws FileNotFoundException, UnsupportedEncodingException {
    this(openFile(file, Charset.forEncodingName(charsetName)), locale);
  }

  public Formatter(File file, Charset charset, Locale locale) throws IOException {
    this(openFile(file, Objects.requireNonNull(charset, "charset")), locale);
  }

  public Formatter(Appendable destination, Locale locale) {
    this.destination = destination == null ? new StringBuilder() : destination;
    this.locale = locale;
  }

  private static Appendable openFile(File file, Charset charset) throws FileNotFoundException {
    return new BufferedWriter(new OutputStreamWriter(new FileOutputStream(file), charset));
  }

  public Appendable out() {
    if (destination == null)
      throw new FormatterClosedException();
    return destination;
  }

  public Locale locale() {
    out();
    return locale;
  }

  public IOException ioException() { return lastFailure; }

  public Formatter format(String format, Object... arguments) {
    return format(locale, format, arguments);
  }

  public Formatter format(Locale locale, String format, Object... arguments) {
    AppendableSink sink = new AppendableSink(out());
    try {
      Format.write(sink, FormatLocale.of(locale), format, arguments);
    } finally {
      if (sink.failure != null)
        lastFailure = sink.failure;
    }
    return this;
  }

  @Override
  public String toString() {
    return out().toString();
  }

  @Override
  public void flush() {
    try {
      if (out() instanceof Flushable flushable)
        flushable.flush();
    } catch (IOException failure) {
      lastFailure = failure;
    }
  }

  @Override
  public void close() {
    try {
      if (destination instanceof Closeable closeable)
        closeable.close();
    } catch (IOException failure) {
      lastFailure = failure;
    } finally {
      destination = null;
    }
  }
}
