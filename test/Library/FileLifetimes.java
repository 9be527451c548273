// Unreachable streams are closed, a write beyond the size limit throws, and deleteOnExit deletes.
// RUN: rm -rf %t && mkdir %t && %mincc -O0 %s -o %t/program
// RUN: cd %t && timeout 60 prlimit --nofile=32 --fsize=1000 ./program | FileCheck %s
// RUN: test ! -e %t/directory

import java.io.*;

public class FileLifetimes {
  public static void main(String[] arguments) throws IOException {
    File directory = new File("directory"), file = new File(directory, "file");
    directory.mkdir();
    directory.deleteOnExit();
    file.deleteOnExit();
    try (OutputStream out = new FileOutputStream(file)) {
      out.write(new byte[2000]);
    } catch (IOException failure) {
      System.out.println(failure.getMessage() + " " + file.length());
    }
    // CHECK: File too large 1000

    InputStream retained = new FileInputStream(file);
    int totalCount = 0;
    for (int i = 0; i < 1000; i++)
      totalCount += new FileInputStream(file).available();
    System.out.println(totalCount + " " + retained.readAllBytes().length);
    // CHECK-NEXT: 1000000 1000
  }
}
