package java.util.logging;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UnsupportedEncodingException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.function.Supplier;

/** Writes formatted records to an output stream, through a buffer. */
public class StreamHandler extends Handler {
  private OutputStream stream;
  private volatile Writer writer;
  private boolean hasWrittenHead;

  public StreamHandler() { this(Level.INFO, SimpleFormatter::new); }

  public StreamHandler(OutputStream out, Formatter formatter) {
    super(Level.INFO, null, Objects.requireNonNull(formatter));
    setOutputStream(out);
  }

  StreamHandler(Level defaultLevel, Supplier<Formatter> defaultFormatter) {
    super(defaultLevel, defaultFormatter, null);
  }

  protected synchronized void setOutputStream(OutputStream out) {
    Objects.requireNonNull(out);
    closeStream();
    stream = out;
    hasWrittenHead = false;
    createWriter();
  }

  public synchronized void setEncoding(String encoding) throws UnsupportedEncodingException {
    super.setEncoding(encoding);
    if (stream != null) {
      flush();
      createWriter();
    }
  }

  private void createWriter() {
    String encoding = getEncoding();
    writer = new OutputStreamWriter(stream, encoding == null ? Charset.defaultCharset()
                                                             : Charset.forName(encoding));
  }

  public boolean isLoggable(LogRecord record) { return writer != null && super.isLoggable(record); }

  public void publish(LogRecord record) {
    if (!isLoggable(record))
      return;
    String text;
    try {
      text = getFormatter().format(record);
    } catch (Exception failure) {
      reportError(null, failure, ErrorManager.FORMAT_FAILURE);
      return;
    }
    writeRecord(text);
  }

  /** The formatter has run without the monitor, since it may call a method that logs. */
  private synchronized void writeRecord(String text) {
    if (writer == null)
      return;
    try {
      writeHead();
      writer.write(text);
      finishRecord();
    } catch (Exception failure) {
      reportError(null, failure, ErrorManager.WRITE_FAILURE);
    }
  }

  /** Runs after each record that has been written. */
  void finishRecord() {}

  private void writeHead() throws IOException {
    if (!hasWrittenHead)
      writer.write(getFormatter().getHead(this));
    hasWrittenHead = true;
  }

  public synchronized void flush() {
    try {
      if (writer != null)
        writer.flush();
    } catch (Exception failure) {
      reportError(null, failure, ErrorManager.FLUSH_FAILURE);
    }
  }

  public void close() { closeStream(); }

  final synchronized void closeStream() {
    if (writer == null)
      return;
    try {
      writeHead();
      writer.write(getFormatter().getTail(this));
      writer.flush();
      writer.close();
    } catch (Exception failure) {
      reportError(null, failure, ErrorManager.CLOSE_FAILURE);
    }
    writer = null;
    stream = null;
  }
}
