package java.util.zip;

import static java.util.zip.LittleEndian.get16;
import static java.util.zip.LittleEndian.get32;
import static java.util.zip.LittleEndian.get64;
import static java.util.zip.ZipFormat.MAX_16;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The validated index of a ZIP file. An entry is identified by the offset of its header in it. */
final class CentralDirectory implements ZipConstants {
  /** The entries in order. */
  final List<Integer> headers = new ArrayList<>();
  byte[] comment;

  private final RandomAccessFile file;
  private final Charset charset;
  private final Map<String, Integer> headersByName = new HashMap<>();
  private byte[] bytes;
  /** The length of whatever precedes the archive in the file, such as a shell script. */
  private long prefixLength;

  CentralDirectory(RandomAccessFile file, Charset charset) throws IOException {
    this.file = file;
    this.charset = charset;
    findEnd();
    int header = 0;
    while (header <= bytes.length - CENHDR)
      header = addEntry(header);
    if (header != bytes.length)
      throw new ZipException("invalid CEN header (bad header size)");
  }

  /** Returns null if there is no such entry. */
  Integer find(String name) { return headersByName.get(name); }

  ZipEntry createEntry(int header) throws ZipException {
    ZipEntry entry = new ZipEntry(readName(header));
    entry.flags = get16(bytes, header + CENFLG);
    entry.method = get16(bytes, header + CENHOW);
    entry.dosTime = get32(bytes, header + CENTIM);
    entry.crc = get32(bytes, header + CENCRC);
    long[] values = readSizesAndOffset(header);
    entry.size = values[0];
    entry.compressedSize = values[1];
    if (bytes[header + CENVEM + 1] == ZipFormat.UNIX_SYSTEM)
      entry.unixMode = get16(bytes, header + CENATX + 2);
    if (get16(bytes, header + CENEXT) > 0)
      entry.storeExtra(copyField(header, CENEXT));
    entry.comment = readComment(header);
    return entry;
  }

  /** Reads the entry's local header to find the position of its data in the file. */
  long findData(int header) throws IOException {
    long position = prefixLength + readSizesAndOffset(header)[2];
    byte[] local = read(position, LOCHDR);
    if (get32(local, 0) != LOCSIG)
      throw new ZipException("ZipFile invalid LOC header (bad signature)");
    return position + LOCHDR + get16(local, LOCNAM) + get16(local, LOCEXT);
  }

  /** Searches backwards for the end record, which a comment may follow. */
  private void findEnd() throws IOException {
    long length = file.length();
    if (length == 0)
      throw new ZipException("zip file is empty");
    long tailPosition = Math.max(length - ENDHDR - MAX_16, 0);
    byte[] tail = read(tailPosition, (int)(length - tailPosition));
    for (int index = tail.length - ENDHDR; index >= 0; index--) {
      if (get32(tail, index) != ENDSIG)
        continue;
      long position = tailPosition + index;
      long size = get32(tail, index + ENDSIZ), offset = get32(tail, index + ENDOFF);
      int commentEnd = index + ENDHDR + get16(tail, index + ENDCOM);
      // With padding after the comment, the record must point to valid headers.
      if (commentEnd == tail.length ||
          hasSignature(position - size, CENSIG) && hasSignature(position - size - offset, LOCSIG)) {
        if (commentEnd > tail.length)
          throw new ZipException("zip comment read failed");
        comment = Arrays.copyOfRange(tail, index + ENDHDR, commentEnd);
        readDirectory(position, size, offset);
        return;
      }
    }
    throw new ZipException("zip END header not found");
  }

  /** The arguments describe the end record, which a Zip64 end record overrides. */
  private void readDirectory(long endPosition, long size, long offset) throws IOException {
    long locatorPosition = endPosition - ZipFormat.ZIP64_LOCATOR_SIZE;
    if (hasSignature(locatorPosition, ZipFormat.ZIP64_LOCATOR_SIGNATURE)) {
      long position = get64(read(locatorPosition, ZipFormat.ZIP64_LOCATOR_SIZE), 8);
      if (position <= locatorPosition - ZipFormat.ZIP64_END_SIZE &&
          hasSignature(position, ZipFormat.ZIP64_END_SIGNATURE)) {
        byte[] end = read(position, ZipFormat.ZIP64_END_SIZE);
        endPosition = position;
        size = get64(end, 40);
        offset = get64(end, 48);
      }
    }
    if (size < 0 || size > endPosition)
      throw new ZipException("invalid END header (bad central directory size)");
    prefixLength = endPosition - size - offset;
    if (offset < 0 || prefixLength < 0)
      throw new ZipException("invalid END header (bad central directory offset)");
    if (size >= Integer.MAX_VALUE - ENDHDR)
      throw new ZipException("invalid END header (central directory size too large)");
    bytes = read(endPosition - size, (int)size);
  }

  /** Validates and indexes an entry, and returns the offset of the next. */
  private int addEntry(int header) throws ZipException {
    if (get32(bytes, header) != CENSIG)
      throw new ZipException("invalid CEN header (bad signature)");
    if ((get16(bytes, header + CENFLG) & ZipFormat.IS_ENCRYPTED) != 0)
      throw new ZipException("invalid CEN header (encrypted entry)");
    int method = get16(bytes, header + CENHOW);
    if (method != ZipEntry.STORED && method != ZipEntry.DEFLATED)
      throw new ZipException("invalid CEN header (bad compression method: " + method + ")");
    int size = getFieldOffset(header, CENCOM) + get16(bytes, header + CENCOM);
    if (size > MAX_16 || size > bytes.length - header)
      throw new ZipException("invalid CEN header (bad header size)");
    for (long value : readSizesAndOffset(header))
      if (value < 0)
        throw new ZipException("Invalid zip64 extra block size value");
    readComment(header);
    headersByName.put(readName(header), header);
    headers.add(header);
    return header + size;
  }

  private String readName(int header) throws ZipException { return readText(header, CENNAM); }

  private String readComment(int header) throws ZipException {
    return get16(bytes, header + CENCOM) == 0 ? null : readText(header, CENCOM);
  }

  private String readText(int header, int lengthField) throws ZipException {
    return ZipFormat.decodeText(copyField(header, lengthField), get16(bytes, header + CENFLG),
                                charset, "invalid CEN header (bad entry name or comment)");
  }

  /** Returns the size, the compressed size and the offset of the local header. */
  private long[] readSizesAndOffset(int header) {
    long[] values = {get32(bytes, header + CENLEN), get32(bytes, header + CENSIZ),
                     get32(bytes, header + CENOFF)};
    ExtraFields.readZip64(copyField(header, CENEXT), values);
    return values;
  }

  /** Returns the name, extra data or comment, whose length is at {@code lengthField}. */
  private byte[] copyField(int header, int lengthField) {
    int begin = header + getFieldOffset(header, lengthField);
    return Arrays.copyOfRange(bytes, begin, begin + get16(bytes, header + lengthField));
  }

  private int getFieldOffset(int header, int lengthField) {
    int offset = CENHDR;
    for (int field = CENNAM; field < lengthField; field += 2)
      offset += get16(bytes, header + field);
    return offset;
  }

  private boolean hasSignature(long position, long signature) throws IOException {
    return position >= 0 && get32(read(position, Integer.BYTES), 0) == signature;
  }

  private byte[] read(long position, int count) throws IOException {
    byte[] destination = new byte[count];
    file.seek(position);
    file.readFully(destination);
    return destination;
  }
}
