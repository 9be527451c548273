package mincc.file;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import mincc.stream.Sink;
import mincc.stream.Source;

/**
 * The source of {@code Files.lines}. A parallel stream splits off blocks of whole lines as bytes,
 * so that decoding runs in parallel too.
 */
public final class LineSource extends Source {
  private static final int ESTIMATED_LINE_LENGTH = 16;

  private final InputStream input;
  private final Charset charset;
  private final BufferedReader reader;
  /** The bytes that follow the last block. */
  private byte[] remainder;
  private boolean isExhausted;

  public LineSource(InputStream input, Charset charset) {
    this.input = input;
    this.charset = charset;
    reader = new BufferedReader(InputStreamReader.createStrict(input, charset));
  }

  public BufferedReader getReader() { return reader; }

  public boolean advance(Sink sink) {
    String line = isExhausted ? null : reader.readLineUnchecked();
    return line != null && sink.accept(line, 0);
  }

  /** In these charsets, the bytes of CR and LF occur in no other character. */
  protected boolean isSplittable() {
    return charset == StandardCharsets.UTF_8 || charset == StandardCharsets.ISO_8859_1 ||
        charset == StandardCharsets.US_ASCII;
  }

  protected Source split(long targetSize) {
    if (isExhausted)
      return null;
    byte[] block = remainder != null ? remainder : new byte[0];
    int end = 0;
    while (end == 0 && !isExhausted) {
      int start = block.length;
      block =
          Arrays.copyOf(block, start + Math.max(start, ESTIMATED_LINE_LENGTH * (int)targetSize));
      int length = start + readFully(block, start);
      isExhausted = length < block.length;
      end = isExhausted ? length : findLastLineStart(block);
    }
    remainder = Arrays.copyOfRange(block, end, block.length);
    return createBlockSource(new ByteArrayInputStream(block, 0, end), targetSize);
  }

  private int readFully(byte[] block, int start) {
    try {
      return input.readNBytes(block, start, block.length - start);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private Source createBlockSource(InputStream block, long estimatedSize) {
    return new Source() {
      private Source lines;

      public boolean advance(Sink sink) {
        if (lines == null)
          lines = new LineSource(block, charset);
        return lines.advance(sink);
      }

      protected long estimateSize() { return estimatedSize; }
    };
  }

  /** A final CR does not count as a line terminator, because an LF may follow it. */
  private static int findLastLineStart(byte[] block) {
    int start = block.length;
    while (start > 0 && block[start - 1] != '\n' &&
           (block[start - 1] != '\r' || start == block.length))
      start--;
    return start;
  }
}
