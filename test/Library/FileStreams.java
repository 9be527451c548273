// File, and the streams, readers and writers on files, with their failures.
// RUN: %run-configurations %s %S/Inputs/Show.java %S/Inputs/TemporaryDirectory.java

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Formatter;
import java.util.Scanner;
import java.util.TreeSet;

public class FileStreams {
  static TemporaryDirectory directory;

  static void show(Show.Action action) { directory.showOutcome(action); }

  static String readText(File file) throws IOException {
    try (InputStream in = new FileInputStream(file)) {
      return new String(in.readAllBytes());
    }
  }

  static void testPaths() {
    for (String path : new String[] {"", "/", "//a//b/", "a", "/a", ".b", "a/.."}) {
      File file = new File(path);
      Show.values(file, file.getName(), file.getParent(), file.isAbsolute(), file.hashCode(),
                  new File(file, "c"), new File(path, "/"), new File((String)null, path));
    }
    show(() -> directory.resolve("x/./y/../../z").getCanonicalPath());
    show(() -> new File("/../nonesuch/..").getCanonicalPath());
    show(()
             -> new File("a").getAbsoluteFile().getParentFile().equals(
                 new File("").getAbsoluteFile()));
    show(() -> new File("a\0b").exists() + " " + new File("").isDirectory());
    show(() -> new File("a\0b").createNewFile());
    show(() -> File.createTempFile("ab", null));
    show(() -> File.createTempFile("p".repeat(300), ".txt", directory.root).getName().length());
  }

  static void testDirectories() throws IOException {
    File nested = directory.resolve("a/b/c"), file = directory.resolve("a/\u00E9.txt");
    Show.values(nested.mkdir(), nested.mkdirs(), nested.mkdirs(), file.createNewFile(),
                file.createNewFile(), file.isFile(), file.list(), file.getParentFile().delete());
    File parent = file.getParentFile();
    show(() -> new TreeSet<>(Arrays.asList(parent.list())));
    show(() -> Arrays.toString(parent.listFiles(File::isDirectory)));
    show(() -> Arrays.toString(parent.listFiles((_, name) -> name.endsWith(".txt"))));
    Show.values(file.setLastModified(5_000_000_000_123L), file.lastModified(), file.canExecute(),
                file.setExecutable(true), file.canExecute(), file.renameTo(new File(nested, "d")),
                file.exists(), file.length(), file.lastModified(), file.delete());
    show(() -> file.setLastModified(-1));
    show(() -> directory.resolve("nonesuch/file").createNewFile());
    show(() -> new FileInputStream(file));
    show(() -> new FileReader(nested));
    show(() -> new PrintWriter(nested));
    show(() -> new FileOutputStream("a\0b"));
  }

  static void testText() throws IOException {
    File file = directory.resolve("text");
    Writer writer = new FileWriter(file);
    writer.write("first\r\n");
    show(() -> file.length());
    writer.close();
    try (PrintStream out = new PrintStream(new FileOutputStream(file, true))) {
      out.println("\u20AC 12");
      show(() -> readText(file).length());
    }
    show(() -> new BufferedReader(new FileReader(file)).lines().toList());
    show(() -> new Scanner(file).tokens().toList());
    show(() -> new PrintWriter(file, "nonesuch"));
    show(() -> file.length());
    new PrintWriter(file, StandardCharsets.ISO_8859_1).append("caf\u00E9 au lait").close();
    Scanner scanner = new Scanner(file);
    Show.values(scanner.hasNext(), scanner.ioException(), new Scanner(file, "l1").next());
    new Formatter(file).format("%50000d", 1).close();
    show(() -> new FileReader(file).read(new char[60_000]));
  }

  static void testRandomAccess() throws IOException {
    RandomAccessFile file = new RandomAccessFile(directory.resolve("data"), "rw");
    file.writeBytes("line\r\n");
    file.writeUTF("\0\u20AC");
    file.seek(5L << 30);
    Show.values(file.getFilePointer(), file.read());
    file.seek(100);
    file.writeDouble(0.5);
    file.seek(0);
    Show.values(file.readLine(), file.readUTF().length(), file.length(), file.skipBytes(3));
    file.seek(100);
    Show.values(file.readDouble(), file.read());
    show(() -> file.readInt());
    file.setLength(2);
    Show.values(file.getFilePointer());
    InputStream sharing = new FileInputStream(file.getFD());
    sharing.close();
    Show.values(file.getFD().valid());
    show(() -> file.read());
    show(() -> new RandomAccessFile("data", "w"));
    show(() -> {
      new RandomAccessFile(directory.resolve("data"), "r").write(1);
      return null;
    });
  }

  static void testFullDevice() throws IOException {
    show(() -> {
      try (Writer writer = new BufferedWriter(new FileWriter("/dev/full"))) {
        writer.write("text");
        return "closed";
      }
    });
    Show.values(new PrintStream("/dev/full").append("text").checkError());
  }

  public static void main(String[] arguments) throws IOException {
    try (TemporaryDirectory _ = directory = new TemporaryDirectory()) {
      testPaths();
      testDirectories();
      testText();
      testRandomAccess();
      testFullDevice();
    }
    System.out.print("System.out, ");
    new PrintStream(new FileOutputStream(FileDescriptor.out)).print("FileDescriptor.out, ");
    Show.values(System.console());
  }
}
