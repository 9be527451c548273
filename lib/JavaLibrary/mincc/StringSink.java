package mincc;

/** Accumulates text into one string. */
public final class StringSink extends TextSink {
  private final Concat text = new Concat();

  @Override
  public void write(char[] chars, int from, int count) {
    text.add(chars, from, count);
  }

  public String finish() { return text.finish(); }
}
