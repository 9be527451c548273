package java.io;

import java.nio.charset.Charset;
import java.util.Locale;
import mincc.Internal;
import mincc.Posix;
import mincc.StandardInput;
import mincc.Symbol;

/** The terminal that is both standard input and standard output. */
public class Console implements Flushable {
  private static Console instance;

  private final BufferedReader reader =
      new BufferedReader(new InputStreamReader(new StandardInput())) {
        @Override
        public void close() {}
      };
  private final PrintWriter writer =
      new PrintWriter(new FileOutputStream(FileDescriptor.out), true) {
        @Override
        public void close() {}
      };

  private Console() {}

  /** Implements System.console. */
  @Internal
  public static synchronized Console getInstance() {
    if (instance == null && hasTerminal())
      instance = new Console();
    return instance;
  }

  public Reader reader() { return reader; }

  public PrintWriter writer() { return writer; }

  public Charset charset() { return Charset.defaultCharset(); }

  public boolean isTerminal() { return true; }

  public Console format(String format, Object... arguments) {
    writer.format(format, arguments);
    return this;
  }

  public Console format(Locale locale, String format, Object... arguments) {
    writer.format(locale, format, arguments);
    return this;
  }

  public Console printf(String format, Object... arguments) { return format(format, arguments); }

  public Console printf(Locale locale, String format, Object... arguments) {
    return format(locale, format, arguments);
  }

  public String readLine() {
    try {
      return reader.readLine();
    } catch (IOException failure) {
      throw new IOError(failure);
    }
  }

  public String readLine(String format, Object... arguments) {
    return format(format, arguments).readLine();
  }

  public String readLine(Locale locale, String format, Object... arguments) {
    return format(locale, format, arguments).readLine();
  }

  public char[] readPassword() { return readWithoutEcho(() -> {}); }

  public char[] readPassword(String format, Object... arguments) {
    return readWithoutEcho(() -> format(format, arguments));
  }

  public char[] readPassword(Locale locale, String format, Object... arguments) {
    return readWithoutEcho(() -> format(locale, format, arguments));
  }

  @Override
  public void flush() {
    writer.flush();
  }

  private char[] readWithoutEcho(Runnable printPrompt) {
    int echoed = setEcho(false);
    if (echoed < 0)
      throw new IOError(new IOException(Posix.describeError(echoed)));
    try {
      printPrompt.run();
      String line = readLine();
      writer.println();
      return line == null ? null : line.toCharArray();
    } finally {
      setEcho(echoed != 0);
    }
  }

  @Symbol("mincc_java_has_terminal") private static native boolean hasTerminal();

  @Symbol("mincc_java_set_echo") private static native int setEcho(boolean echoes);
}
