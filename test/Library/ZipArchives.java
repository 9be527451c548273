// Checksums, deflate, GZIP, ZIP and JAR. Compressed bytes depend on zlib's version, so are not
// shown. RUN: %run-configurations %s %S/Inputs/Show.java %S/Inputs/TemporaryDirectory.java

import java.io.*;
import java.nio.ByteBuffer;
import java.nio.file.attribute.FileTime;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.jar.*;
import java.util.zip.*;

public class ZipArchives {
  static final byte[] TEXT = "the quick brown fox ".repeat(3000).getBytes();

  static long computeChecksum(Checksum checksum, byte[] bytes) {
    checksum.update(bytes[0]);
    checksum.update(ByteBuffer.wrap(bytes, 1, bytes.length - 1).asReadOnlyBuffer());
    return checksum.getValue();
  }

  static void testDeflate() throws DataFormatException {
    ByteBuffer compressed = ByteBuffer.allocateDirect(1000);
    Deflater deflater = new Deflater();
    deflater.setDictionary(TEXT, 0, 20);
    deflater.setInput(ByteBuffer.wrap(TEXT).asReadOnlyBuffer());
    deflater.setLevel(Deflater.BEST_COMPRESSION);
    deflater.finish();
    while (!deflater.finished())
      deflater.deflate(compressed);
    Inflater inflater = new Inflater();
    inflater.setInput(compressed.put((byte)0).flip());
    byte[] restored = new byte[TEXT.length + 1];
    Show.values(inflater.inflate(restored), inflater.needsDictionary(), inflater.getAdler());
    inflater.setDictionary(TEXT, 0, 20);
    Show.values(inflater.inflate(restored), inflater.finished(), inflater.getRemaining());
    inflater.reset();
    inflater.setInput(TEXT);
    Show.outcome(() -> inflater.inflate(restored));
    deflater.end();
    Show.outcome(deflater::getBytesRead);
  }

  static int decompress(byte[] bytes) throws IOException {
    return new GZIPInputStream(new ByteArrayInputStream(bytes)).readAllBytes().length;
  }

  static void testGzip() throws IOException {
    ByteArrayOutputStream members = new ByteArrayOutputStream();
    for (int i = 0; i < 2; i++)
      try (var out = new InflaterOutputStream(new GZIPOutputStream(members))) {
        new DeflaterInputStream(new ByteArrayInputStream(TEXT)).transferTo(out);
        out.finish();
      }
    byte[] bytes = members.toByteArray();
    Show.values(HexFormat.of().formatHex(bytes, 0, 10), decompress(bytes));
    Show.outcome(() -> decompress(Arrays.copyOf(bytes, 30)));
    Show.outcome(() -> decompress(TEXT));
    bytes[bytes.length - 1]++;
    Show.outcome(() -> decompress(bytes));
  }

  static ZipEntry createStoredEntry(String name, long crc) {
    ZipEntry entry = new ZipEntry(name);
    entry.setMethod(ZipEntry.STORED);
    entry.setSize(1);
    entry.setCrc(crc);
    entry.setTimeLocal(LocalDateTime.of(2020, 2, 29, 12, 30, 59));
    return entry;
  }

  static void testZipFormat() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ZipOutputStream out = new ZipOutputStream(bytes);
    ZipEntry entry = createStoredEntry("\u00E9", computeChecksum(new CRC32(), new byte[1]));
    entry.setLastAccessTime(FileTime.fromMillis(1000)).setComment("comment");
    out.putNextEntry(entry);
    out.write(0);
    Show.outcome(() -> {
      out.putNextEntry(new ZipEntry(entry));
      return null;
    });
    out.finish();
    Show.values(HexFormat.of().formatHex(bytes.toByteArray()));
    byte[] corrupt = bytes.toByteArray();
    corrupt[ZipEntry.LOCCRC]++;
    ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(corrupt));
    ZipEntry read = in.getNextEntry();
    Show.values(read, read.getTimeLocal(), read.getLastAccessTime());
    Show.outcome(in::read);
  }

  static void testJar(File file) throws IOException {
    String text = "Manifest-Version: 1.0\nLong: "
                  + "x".repeat(80) + "\n\nName: a/\n b\nKey: value\n";
    Manifest manifest = new Manifest(new ByteArrayInputStream(text.getBytes()));
    Show.outcome(() -> new Manifest(new ByteArrayInputStream("A: b\nC\n".getBytes())));
    // More than 65,535 entries need Zip64.
    try (JarOutputStream out =
             new JarOutputStream(new BufferedOutputStream(new FileOutputStream(file)), manifest)) {
      out.putNextEntry(new JarEntry("a/b"));
      out.write(TEXT);
      for (int i = 0; i < 65_535; i++) {
        out.putNextEntry(createStoredEntry(i + "/", 0xD202EF8DL));
        out.write(0);
      }
    }
    try (JarInputStream in = new JarInputStream(new FileInputStream(file))) {
      Show.values(in.getManifest().equals(manifest),
                  in.getNextJarEntry().getAttributes().getValue("KEY"),
                  Arrays.equals(in.readAllBytes(), TEXT), in.getNextEntry());
    }
    JarFile jar = new JarFile(file);
    JarEntry entry = jar.getJarEntry("a/b");
    Show.values(jar.size(), jar.getEntry("65534"), jar.getEntry("nonesuch"), entry.getSize(),
                entry.getAttributes().entrySet(), jar.getInputStream(entry).available());
    System.out.print(new String(jar.getInputStream(jar.entries().nextElement()).readAllBytes())
                         .replace("\r", "<CR>"));
    jar.close();
    Show.outcome(jar::size);
  }

  public static void main(String[] arguments) throws Exception {
    for (Checksum checksum : new Checksum[] {new CRC32(), new CRC32C(), new Adler32()})
      Show.values(computeChecksum(checksum, TEXT));
    testDeflate();
    testGzip();
    testZipFormat();
    try (TemporaryDirectory directory = new TemporaryDirectory()) {
      File file = directory.resolve("archive.jar");
      directory.showOutcome(() -> new ZipFile(file));
      testJar(file);
      new RandomAccessFile(file, "rw").setLength(1000);
      directory.showOutcome(() -> new ZipFile(file));
    }
  }
}
