// An access to a mapping beyond the end of its file is a fatal error, and no output is lost.
// RUN: %mincc -O0 %s -o %t
// RUN: not %t %t.data 2>&1 | FileCheck %s
// CHECK: before: 0
// CHECK-NEXT: error: cannot access a mapped file: it was truncated, or its disk is full

import static java.nio.file.StandardOpenOption.*;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

public class TruncatedMapping {
  public static void main(String[] arguments) throws IOException {
    FileChannel channel = FileChannel.open(Path.of(arguments[0]), CREATE, READ, WRITE);
    ByteBuffer buffer = channel.map(FileChannel.MapMode.READ_WRITE, 0, 8192);
    channel.truncate(1);
    System.out.println("before: " + buffer.get(0));
    System.out.println("after: " + buffer.get(5000));
  }
}
