// A buffered stream is closed even if closing fails, and reports both failures.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.io.*;
import java.util.Arrays;

public class FailingClose {
  static class FailingOutput extends OutputStream {
    public void write(int b) throws IOException { throw new IOException("write"); }
    public void close() throws IOException { throw new IOException("close"); }
  }

  static class FailingInput extends InputStream {
    public int read() { return 'a'; }
    public void close() throws IOException { throw new IOException("close"); }
  }

  static void closeTwice(Closeable stream) throws IOException {
    try {
      stream.close();
    } catch (IOException failure) {
      Show.values(failure, Arrays.toString(failure.getSuppressed()));
    }
    stream.close();
  }

  public static void main(String[] arguments) throws IOException {
    OutputStream bytes = new BufferedOutputStream(new FailingOutput());
    bytes.write(1);
    closeTwice(bytes);
    Writer writer = new BufferedWriter(new OutputStreamWriter(new FailingOutput()));
    closeTwice(writer.append("text"));
    Show.outcome(() -> writer.append("more"));
    InputStream input = new BufferedInputStream(new FailingInput());
    closeTwice(input);
    Show.outcome(() -> input.read());
    Reader reader = new BufferedReader(new InputStreamReader(new FailingInput()));
    closeTwice(reader);
    Show.outcome(() -> reader.read());
  }
}
