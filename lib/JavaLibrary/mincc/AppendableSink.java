package mincc;

import java.io.IOException;

/** Passes formatted text to an Appendable, in the calls that the JDK's Formatter makes. */
public final class AppendableSink extends TextSink {
  private final Appendable out;
  /** The last exception that the Appendable threw, or null. */
  public IOException failure;

  public AppendableSink(Appendable out) { this.out = out; }

  @Override
  public void write(char[] chars, int from, int count) {
    try {
      if (count > 0)
        out.append(Chars.toString(chars, from, from + count), 0, count);
    } catch (IOException thrown) {
      failure = thrown;
    }
  }

  @Override
  public void writeField(char[] chars, int count, int padding) {
    try {
      appendSpaces(padding);
      out.append(Chars.toString(chars, Math.max(padding, 0), count + Math.min(padding, 0)));
      appendSpaces(-padding);
    } catch (IOException thrown) {
      failure = thrown;
    }
  }

  private void appendSpaces(int count) throws IOException {
    for (int i = 0; i < count; i++)
      out.append(' ');
  }
}
