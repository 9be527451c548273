// A collection does not wait for a thread that is blocked in a read, and retains its buffer. The
// input is a pipe to which the program itself writes after the collections.
// RUN: rm -f %t.pipe && mkfifo %t.pipe
// RUN: %mincc %s -o %t && %limit bash -c '%t %t.pipe 0<>%t.pipe' | FileCheck %s
// RUN: %mincc -m32 -O0 %s -o %t && %limit bash -c '%t %t.pipe 0<>%t.pipe' | FileCheck %s
// CHECK: read text
import java.io.FileOutputStream;
import java.io.IOException;

public class BlockedInRead {
  public static void main(String[] arguments) throws Exception {
    Thread reader = new Thread(() -> {
      try {
        System.out.println("read " + new String(System.in.readNBytes(4)));
      } catch (IOException failure) {
        System.out.println(failure);
      }
    });
    reader.start();
    for (int count = 0; count < 20; count++) {
      reader.join(1);
      System.gc();
    }
    try (FileOutputStream pipe = new FileOutputStream(arguments[0])) {
      pipe.write("text".getBytes());
    }
  }
}
