// FileChannel, its mappings and locks, and the adapters of Channels.
// RUN: %run-configurations %s %S/Inputs/Show.java %S/Inputs/TemporaryDirectory.java

import static java.nio.channels.FileChannel.MapMode.*;
import static java.nio.file.StandardOpenOption.*;

import java.io.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.*;

public class FileChannels extends TemporaryDirectory {
  final Path file = resolvePath("file");

  FileChannels() throws IOException {}

  static ByteBuffer encode(String text) { return ByteBuffer.wrap(text.getBytes()); }

  static String decode(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    return new String(bytes);
  }

  void testReadAndWrite() throws IOException {
    FileChannel channel = FileChannel.open(file, CREATE, READ, WRITE);
    ByteBuffer heap = ByteBuffer.allocate(3), direct = ByteBuffer.allocateDirect(20);
    showOutcome(() -> channel.write(new ByteBuffer[] {encode("hello "), encode("world")}));
    showOutcome(
        () -> channel.write(encode("W"), 6) + " " + channel.position() + " " + channel.size());
    showOutcome(() -> channel.read(heap) + " " + channel.read(heap, 6) + " " + decode(heap.flip()));
    showOutcome(()
                    -> channel.position(1).read(new ByteBuffer[] {heap.clear(), direct}) + " " +
                           decode(heap.flip()) + "|" + decode(direct.flip()));
    showOutcome(() -> channel.truncate(8).position() + " " + channel.truncate(99).size());
    showOutcome(() -> channel.read(heap.asReadOnlyBuffer()));
    showOutcome(() -> channel.read(heap, -1));
    showOutcome(() -> channel.position(-1));
    showOutcome(() -> channel.truncate(-1));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    showOutcome(() -> channel.transferTo(2, 99, Channels.newChannel(out)) + " " + out);
    showOutcome(
        ()
            -> channel.transferFrom(
                   Channels.newChannel(new ByteArrayInputStream("12345".getBytes())), 7, 3) +
                   " " + Files.readString(file));
    showOutcome(
        () -> new BufferedReader(Channels.newReader(channel.position(4), "UTF-8")).readLine());
    channel.force(true);
    Thread.currentThread().interrupt();
    showOutcome(() -> Files.readString(file));
    showOutcome(channel::size);
    showOutcome(() -> Thread.interrupted() + " " + channel.isOpen());
    showOutcome(channel::size);
    try (FileChannel appender = FileChannel.open(file, APPEND)) {
      showOutcome(
          () -> appender.position() + " " + appender.write(encode("!")) + " " + appender.size());
      showOutcome(() -> appender.read(heap));
    }
    showOutcome(() -> FileChannel.open(file, READ, APPEND));
  }

  void testStreamChannels() throws IOException {
    FileInputStream in = new FileInputStream(file.toFile());
    FileChannel channel = in.getChannel();
    showOutcome(
        () -> channel.position(4).size() + " " + (char)in.read() + " " + channel.position());
    showOutcome(() -> channel.write(encode("a")));
    in.close();
    showOutcome(channel::isOpen);
    RandomAccessFile random = new RandomAccessFile(file.toFile(), "rw");
    random.getChannel().close();
    showOutcome(random::read);
    FileOutputStream out = new FileOutputStream(file.toFile(), true);
    out.close();
    showOutcome(() -> out.getChannel().isOpen());
    showOutcome(
        () -> new Scanner(file).next() + " " + new Scanner(FileChannel.open(file)).nextLine());
  }

  void testMappings() throws IOException {
    try (FileChannel reader = FileChannel.open(file);
         FileChannel writer = FileChannel.open(file, READ, WRITE)) {
      MappedByteBuffer view = reader.map(READ_ONLY, 1, 4);
      showOutcome(() -> view + " " + decode(view.load().duplicate()) + " " + view.isLoaded());
      showOutcome(() -> view.put((byte)0));
      showOutcome(() -> writer.map(PRIVATE, 0, 4).put(1, (byte)'P').get(1) + " " + view.get(0));
      showOutcome(() -> writer.map(READ_WRITE, 0, 4).put(1, (byte)'S').get(1) + " " + view.get(0));
      MappedByteBuffer tail = writer.map(READ_WRITE, 5000, 16);
      showOutcome(()
                      -> tail.asLongBuffer().put(new long[] {1, 2}) + " " +
                             tail.force().getLong(8) + " " + writer.size());
      showOutcome(()
                      -> reader.read(tail, 0) + " " + writer.write(tail.flip(), 100) + " " +
                             reader.map(READ_ONLY, 100, 16).equals(tail.rewind()));
      showOutcome(() -> tail.force(10, 10));
      showOutcome(() -> reader.map(READ_ONLY, 0, 0).force());
      showOutcome(() -> reader.map(READ_ONLY, 0, 9999));
      showOutcome(() -> reader.map(READ_WRITE, 0, 1));
      showOutcome(() -> reader.map(READ_ONLY, -1, 1));
      showOutcome(() -> reader.map(READ_ONLY, 0, 1L << 31));
    }
  }

  /** A view outlives its buffer and channel, while unreachable mappings are released. */
  void testMappingLifetime() throws IOException {
    int size = 32 << 20;
    IntBuffer view;
    try (FileChannel channel = FileChannel.open(resolvePath("sparse"), CREATE, READ, WRITE)) {
      view = channel.map(READ_WRITE, 0, size).putInt(4, 7).slice(4, 4096).asIntBuffer();
      for (int i = 0; i < 160; i++) // The total exceeds a 32-bit address space.
        channel.map(READ_ONLY, 0, size);
    }
    int sum = 0;
    for (int i = 0; i < 3; i++) {
      System.gc();
      sum += view.get(i);
    }
    System.out.println(sum);
  }

  void testLocks() throws IOException {
    try (FileChannel first = FileChannel.open(file, WRITE)) {
      FileChannel second = FileChannel.open(file, READ, WRITE);
      FileLock lock = first.lock(0, 10, false), shared = second.tryLock(10, 0, true);
      showOutcome(
          () -> lock + " " + shared + " " + lock.overlaps(9, 1) + " " + lock.overlaps(10, 1));
      showOutcome(second::tryLock);
      showOutcome(() -> first.lock(0, 1, true));
      lock.close();
      showOutcome(() -> lock.isValid() + " " + second.tryLock(5, 1, false));
      second.close();
      showOutcome(() -> shared.isValid() + " " + first.tryLock());
    }
  }

  public static void main(String[] arguments) throws IOException {
    try (FileChannels test = new FileChannels()) {
      test.testReadAndWrite();
      test.testStreamChannels();
      test.testMappings();
      test.testMappingLifetime();
      test.testLocks();
    }
  }
}
