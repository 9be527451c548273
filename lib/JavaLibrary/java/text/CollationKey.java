package java.text;

/** A string in a form that compares quickly in the order of one collator. */
public abstract class CollationKey implements Comparable<CollationKey> {
  private final String source;

  protected CollationKey(String source) {
    if (source == null)
      throw new NullPointerException();
    this.source = source;
  }

  public String getSourceString() { return source; }

  public abstract int compareTo(CollationKey other);

  public abstract byte[] toByteArray();
}
