// The runtime coalesces the writes of a large file, which changes neither its contents nor the part
// of them that the program, or another process after it, finds in the file before a flush.
// RUN: rm -rf %t && mkdir %t && %mincc -O0 %s -o %t/program
// RUN: cd %t && ./program | diff %S/LargeWrites.stdout -
// RUN: test $(wc -c < %t/unclosed) = 2238524

import java.io.*;
import java.nio.file.*;
import java.util.zip.CRC32;

public class LargeWrites {
  static <T extends Writer> T writeLines(T writer) throws IOException {
    for (int i = 0; i < 30_000; i++)
      writer.write("line " + i + " has two-byte characters, such as é, and a surrogate pair: 😀\n");
    return writer;
  }

  static void printChecksum(String name) throws IOException {
    byte[] bytes = Files.readAllBytes(Path.of(name));
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    System.out.println(name + " " + bytes.length + " " + checksum.getValue());
  }

  static void testFlush(String name, Writer writer) throws IOException {
    writeLines(writer);
    printChecksum(name);
    writeLines(writer).flush();
    printChecksum(name);
    writeLines(writer).close();
    printChecksum(name);
  }

  static void testUnderlyingStream() throws IOException {
    try (FileOutputStream stream = new FileOutputStream("underlying")) {
      Writer writer = writeLines(new OutputStreamWriter(stream));
      stream.write('!');
      writeLines(writer);
    }
    printChecksum("underlying");
  }

  static void testAlternatingFiles() throws IOException {
    try (Writer first = new FileWriter("first"); Writer second = new FileWriter("second")) {
      for (int i = 0; i < 2; i++) {
        writeLines(first);
        writeLines(second);
      }
    }
    printChecksum("first");
    printChecksum("second");
  }

  static void testSubclass() throws IOException {
    var stream = new FileOutputStream("subclass") {
      int totalCount;

      @Override
      public void write(byte[] bytes, int offset, int count) {
        totalCount += count;
      }
    };
    writeLines(new OutputStreamWriter(stream)).close();
    System.out.println(stream.totalCount + " " + new File("subclass").length());
  }

  public static void main(String[] arguments) throws IOException {
    testFlush("writer", new BufferedWriter(new FileWriter("writer")));
    testFlush("channel", Files.newBufferedWriter(Path.of("channel")));
    testFlush("stream", new OutputStreamWriter(
                            new BufferedOutputStream(new FileOutputStream("stream"), 20_000)));
    testUnderlyingStream();
    testAlternatingFiles();
    testSubclass();
    writeLines(new FileWriter("unclosed"));
  }
}
