package java.text;

import java.util.Comparator;
import java.util.Locale;
import mincc.Machine;
import mincc.Support;

/** Compares strings in the alphabetical order of a language. */
public abstract class Collator implements Comparator<Object>, Cloneable {
  public static final int PRIMARY = 0;
  public static final int SECONDARY = 1;
  public static final int TERTIARY = 2;
  public static final int IDENTICAL = 3;

  public static final int NO_DECOMPOSITION = 0;
  public static final int CANONICAL_DECOMPOSITION = 1;
  public static final int FULL_DECOMPOSITION = 2;

  /** The languages for which the JDK has rules besides the default ones. */
  private static final String TAILORED_LANGUAGES =
      " ar be bg ca cs da el es et fi fr he hi hr hu is ja ko lt lv mk nb nn no pl ro ru sk sl sq"
      + " sr sv th tr uk vi zh ";

  private int strength = TERTIARY;
  private int decomposition = CANONICAL_DECOMPOSITION;

  protected Collator() {}

  public static Collator getInstance() { return getInstance(Locale.getDefault()); }

  public static Collator getInstance(Locale locale) {
    if (TAILORED_LANGUAGES.contains(" " + locale.getLanguage() + " "))
      Support.unsupported("the collation order of the language '" + locale.getLanguage() + "'");
    return new DefaultCollator();
  }

  public abstract int compare(String a, String b);

  @Override
  public int compare(Object a, Object b) {
    return compare((String)a, (String)b);
  }

  public abstract CollationKey getCollationKey(String source);

  public boolean equals(String a, String b) { return compare(a, b) == 0; }

  public int getStrength() { return strength; }

  public void setStrength(int strength) {
    if (strength < PRIMARY || strength > IDENTICAL)
      throw new IllegalArgumentException("Incorrect comparison level.");
    this.strength = strength;
  }

  public int getDecomposition() { return decomposition; }

  public void setDecomposition(int decomposition) {
    if (decomposition < NO_DECOMPOSITION || decomposition > FULL_DECOMPOSITION)
      throw new IllegalArgumentException("Wrong decomposition mode.");
    this.decomposition = decomposition;
  }

  @Override
  public Object clone() {
    return Machine.copy(this);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Collator that && Machine.getType(this) == Machine.getType(that) &&
        strength == that.strength && decomposition == that.decomposition;
  }

  @Override public abstract int hashCode();
}
