// Streams, readers and writers call the same overridable methods as on the JDK.
// RUN: %run-configurations %s

import java.io.*;

public class IoOverrides {
  static class LoggedReader extends Reader {
    public int read() { throw new AssertionError(); }
    public int read(char[] destination, int offset, int count) {
      System.out.print("chars:" + count + " ");
      return count;
    }
    public void close() {}
  }

  static class LoggedBytes extends InputStream {
    public int read() { throw new AssertionError(); }
    public int read(byte[] destination, int offset, int count) {
      System.out.print("bytes:" + count + " ");
      return count;
    }
  }

  static class FailsLater extends InputStream {
    int readCount;
    public int read() throws IOException {
      if (++readCount > 2)
        throw new IOException();
      return 1;
    }
  }

  public static void main(String[] arguments) throws IOException {
    System.out.println(new LoggedReader().skip(5));
    System.out.println(new BufferedReader(new LoggedReader(), 4).read(new char[6]));
    System.out.println(new BufferedInputStream(new LoggedBytes(), 4).read(new byte[6]));
    System.out.println(new LoggedBytes().skip(3000));
    System.out.println(new DataInputStream(new LoggedBytes()).readInt());
    System.out.println(new FailsLater().read(new byte[5]));
    BufferedReader reader = new BufferedReader(new StringReader("abc")) {
      public int read() { throw new AssertionError(); }
    };
    System.out.println(reader.skip(2) + reader.readLine());
    Writer writer = new OutputStreamWriter(System.out) {
      public void write(char[] chars, int offset, int count) { throw new AssertionError(); }
    };
    writer.write("text");
    writer.append('!').append("\n").flush();
  }
}
