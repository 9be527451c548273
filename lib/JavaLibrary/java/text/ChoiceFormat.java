package java.text;

import java.util.Arrays;
import java.util.Objects;
import mincc.Cold;

/** Selects a text by the range that a number lies in, as in "0#none|1#one|1<many". */
public class ChoiceFormat extends NumberFormat {
  private static final String SPECIAL_CHARACTERS = "<#\u2264|";

  /** The least number of each choice, in ascending order. Neither array is ever modified. */
  private double[] limits;
  private String[] texts;

  public ChoiceFormat(String pattern) { compilePattern(pattern); }

  public ChoiceFormat(double[] limits, String[] texts) { assignChoices(limits, texts); }

  public void applyPattern(String pattern) { compilePattern(pattern); }

  public void setChoices(double[] limits, String[] texts) { assignChoices(limits, texts); }

  public double[] getLimits() { return limits.clone(); }

  public Object[] getFormats() { return texts.clone(); }

  public String toPattern() {
    StringBuilder pattern = new StringBuilder();
    for (int i = 0; i < limits.length; i++) {
      double below = previousDouble(limits[i]);
      boolean isInclusive =
          Math.abs(limits[i] - Math.rint(limits[i])) < Math.abs(below - Math.rint(below));
      pattern.append(i > 0 ? "|" : "");
      if (Double.isInfinite(limits[i]))
        pattern.append(limits[i] > 0 ? "\u221E<" : "-\u221E<");
      else
        pattern.append(isInclusive ? limits[i] + "#" : below + "<");
      boolean needsQuotes = false;
      for (char c : SPECIAL_CHARACTERS.toCharArray())
        needsQuotes |= texts[i].indexOf(c) >= 0;
      String escaped = texts[i].replace("'", "''");
      pattern.append(needsQuotes ? "'" + escaped + "'" : escaped);
    }
    return pattern.toString();
  }

  @Override
  public StringBuffer format(long value, StringBuffer out, FieldPosition position) {
    return format((double)value, out, position);
  }

  @Override
  public StringBuffer format(double value, StringBuffer out, FieldPosition position) {
    int count = 0;
    while (count < limits.length && value >= limits[count])
      count++;
    return out.append(texts[Math.max(count - 1, 0)]);
  }

  @Override
  public Number parse(String text, ParsePosition position) {
    int start = position.index;
    double value = Double.NaN;
    for (int i = 0; i < texts.length; i++) {
      if (start + texts[i].length() > position.index && text.startsWith(texts[i], start)) {
        position.index = start + texts[i].length();
        value = limits[i];
      }
    }
    if (position.index == start)
      position.errorIndex = start;
    return value;
  }

  @Override
  public boolean isStrict() {
    throw new UnsupportedOperationException("ChoiceFormat does not utilize leniency when parsing");
  }

  @Override
  public void setStrict(boolean strict) {
    throw new UnsupportedOperationException("ChoiceFormat does not utilize leniency when parsing");
  }

  public static final double nextDouble(double value) { return Math.nextUp(value); }

  public static double nextDouble(double value, boolean isUpward) {
    return isUpward ? nextDouble(value) : previousDouble(value);
  }

  public static final double previousDouble(double value) { return Math.nextDown(value); }

  @Override
  public boolean equals(Object other) {
    return other instanceof ChoiceFormat that && getClass() == that.getClass() &&
        Arrays.equals(limits, that.limits) && Arrays.equals(texts, that.texts);
  }

  @Override
  public int hashCode() {
    return texts.length == 0 ? 0 : limits.length ^ texts[texts.length - 1].hashCode();
  }

  @Override
  public String toString() {
    return "ChoiceFormat [pattern: \"" + toPattern() + "\"]\n";
  }

  private void assignChoices(double[] limits, String[] texts) {
    if (limits.length != texts.length)
      throw new IllegalArgumentException("Input arrays must be of the same length.");
    this.limits = limits.clone();
    this.texts = texts.clone();
  }

  @Cold
  private void compilePattern(String pattern) {
    double[] newLimits =
        new double[Objects.requireNonNull(pattern, "newPattern must not be null").length() + 1];
    String[] newTexts = new String[newLimits.length];
    int count = 0;
    // The limit and the text of the current choice.
    StringBuilder[] parts = {new StringBuilder(), new StringBuilder()};
    int part = 0;
    boolean isQuoted = false;
    for (int i = 0; i < pattern.length(); i++) {
      char c = pattern.charAt(i);
      if (pattern.startsWith("''", i)) {
        parts[part].append(pattern.charAt(++i));
      } else if (c == '\'') {
        isQuoted = !isQuoted;
      } else if (isQuoted || SPECIAL_CHARACTERS.indexOf(c) < 0 || part == 1 && c != '|') {
        parts[part].append(c);
      } else if (c != '|') {
        newLimits[count] = parseLimit(parts[0].toString(), c == '<');
        if (count > 0 && newLimits[count] <= newLimits[count - 1])
          throw new IllegalArgumentException(
              "Incorrect order of intervals, must be in ascending order");
        parts[0].setLength(0);
        part = 1;
      } else if (part == 1) {
        newTexts[count++] = parts[1].toString();
        parts[1].setLength(0);
        part = 0;
      }
    }
    if (part == 1)
      newTexts[count++] = parts[1].toString();
    assignChoices(Arrays.copyOf(newLimits, count), Arrays.copyOf(newTexts, count));
  }

  private static double parseLimit(String text, boolean isExclusive) {
    if (text.isEmpty())
      throw new IllegalArgumentException("Each interval must contain a number before a format");
    if (text.equals("\u221E") || text.equals("-\u221E"))
      return text.length() == 1 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
    return isExclusive ? nextDouble(Double.parseDouble(text)) : Double.parseDouble(text);
  }
}
