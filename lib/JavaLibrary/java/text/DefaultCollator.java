package java.text;

import java.util.Objects;
import mincc.ShownAs;
import mincc.Symbol;

/** The order of English, and of the other languages that have no rules of their own. */
@ShownAs("java.text.RuleBasedCollator")
final class DefaultCollator extends Collator {
  @ShownAs("java.text.RuleBasedCollationKey")
  private static final class Key extends CollationKey {
    private final String weights;

    Key(String source, String weights) {
      super(source);
      this.weights = weights;
    }

    public int compareTo(CollationKey other) {
      return Integer.signum(weights.compareTo(((Key)other).weights));
    }

    public boolean equals(Object other) {
      return other instanceof Key that && weights.equals(that.weights);
    }

    public int hashCode() { return weights.hashCode(); }

    public byte[] toByteArray() {
      byte[] bytes = new byte[2 * weights.length()];
      for (int i = 0; i < bytes.length; i++)
        bytes[i] = (byte)(weights.charAt(i / 2) >> (i % 2 == 0 ? 8 : 0));
      return bytes;
    }
  }

  DefaultCollator() { setDecomposition(NO_DECOMPOSITION); }

  public int compare(String a, String b) {
    a = decompose(Objects.requireNonNull(a));
    b = decompose(Objects.requireNonNull(b));
    int order =
        collate(a.getBackingArray(), a.length(), b.getBackingArray(), b.length(), getStrength());
    return order == 0 && getStrength() == IDENTICAL ? a.compareTo(b) : order;
  }

  public CollationKey getCollationKey(String source) {
    if (source == null)
      return null;
    String text = decompose(source);
    char[] chars = text.getBackingArray();
    char[] weights = new char[writeKey(chars, chars.length, getStrength(), new char[0], 0)];
    writeKey(chars, chars.length, getStrength(), weights, weights.length);
    return new Key(source,
                   String.wrapArray(weights) + (getStrength() == IDENTICAL ? "\0" + text : ""));
  }

  public int hashCode() { return 3 * getStrength() + getDecomposition(); }

  private String decompose(String text) {
    return switch (getDecomposition()) {
      case CANONICAL_DECOMPOSITION -> Normalizer.normalize(text, Normalizer.Form.NFD);
      case FULL_DECOMPOSITION -> Normalizer.normalize(text, Normalizer.Form.NFKD);
      default -> text;
    };
  }

  @Symbol("mincc_java_collate")
  private static native int collate(char[] a, int lengthA, char[] b, int lengthB, int strength);

  @Symbol("mincc_java_collation_key")
  private static native int writeKey(char[] text, int length, int strength, char[] destination,
                                     int capacity);
}
