// Subclasses of PrintStream and PrintWriter, and the streams below them, see the JDK's calls.
// RUN: %run-configurations %s

import java.io.*;
import java.util.Locale;

public class PrintOverrides {
  static void log(String call) { System.out.print(call.replace("\n", "$") + " "); }

  static class LoggedBytes extends OutputStream {
    public void write(int b) { log("byte:" + b); }
    public void write(byte[] bytes, int from, int count) { log(new String(bytes, from, count)); }
    public void flush() { log("flush"); }
    public void close() { log("close"); }
  }

  static class LoggedStream extends PrintStream {
    LoggedStream() { super(new ByteArrayOutputStream()); }
    public void print(String text) {
      log("print:" + text);
      super.print(text);
    }
    public void print(char c) { log("char:" + c); }
    public void write(byte[] bytes, int from, int count) { log("write:" + count); }
    public PrintStream format(String format, Object... arguments) {
      return format(Locale.US, format, arguments);
    }
    void redirect() {
      out = new LoggedBytes();
      write('x');
    }
  }

  static class LoggedWriter extends PrintWriter {
    LoggedWriter() { super(new LoggedBytes(), true); }
    public void write(int c) { log("char:" + c); }
    public void write(String text, int from, int count) { log("text:" + text); }
    public void flush() { log("own-flush"); }
  }

  static void printAll(PrintStream stream) {
    stream.println("line");
    stream.println(12);
    stream.println((Object)null);
    stream.printf("a%3db%-2s%n", 7, "c");
    stream.close();
    System.out.println(stream.checkError());
  }

  public static void main(String[] arguments) {
    printAll(new PrintStream(new LoggedBytes()));
    printAll(new PrintStream(new LoggedBytes(), true));
    printAll(new LoggedStream());
    new LoggedStream().redirect();
    PrintWriter writer = new LoggedWriter();
    writer.println("line");
    writer.printf("a%2d", 7);
    System.out.println();

    PrintStream closed = new PrintStream(new LoggedBytes());
    closed.close();
    PrintWriter outer = new PrintWriter(closed);
    outer.print("lost");
    System.out.println(outer.checkError() + " " + new PrintStream(closed).checkError());
  }
}
