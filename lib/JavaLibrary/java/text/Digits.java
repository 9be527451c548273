package java.text;

import java.math.RoundingMode;
import mincc.Chars;
import mincc.Machine;
import mincc.NumberText;
import mincc.Symbol;

/** The decimal number 0.d1d2... times a power of ten. Its first and last digits are not zero. */
final class Digits {
  boolean negative;
  /** The power of ten, which is the number of digits before the point. */
  int point;
  private char[] digits;
  int count;
  /** The double that the digits only approximate, or 0 if they are exact. */
  private double sourceDouble;

  Digits(String text) { parse(text); }

  Digits(double value) {
    char[] text = new char[NumberText.MAX_LENGTH];
    parse(Chars.toString(text, 0, writeLegacy(value, text)));
    negative = Machine.doubleToBits(value) < 0;
    sourceDouble = value;
  }

  /** The digit at an index from the first. All those outside are zeros. */
  char getDigit(int index) { return index >= 0 && index < count ? digits[index] : '0'; }

  void multiply(int factor) {
    int extraCount = 10;
    char[] product = new char[count + extraCount];
    long carry = 0;
    for (int i = product.length - 1; i >= 0; i--, carry /= 10) {
      carry += (getDigit(i - extraCount) - '0') * Math.abs((long)factor);
      product[i] = (char)('0' + carry % 10);
    }
    boolean isNegative = negative != factor < 0;
    String text = Chars.toString(product, 0, product.length) + "E" + (point - count);
    point = count = 0;
    parse(text);
    negative = isNegative && count > 0;
  }

  void round(long digitCount, RoundingMode mode) {
    if (digitCount >= count)
      return;
    // In every mode, the JDK rounds to zero a number below a tenth of the last retained digit.
    boolean roundsUp = digitCount >= 0 && roundsAway((int)digitCount, mode);
    count = (int)Math.max(digitCount, 0);
    while (count > 0 && digits[count - 1] == (roundsUp ? '9' : '0'))
      count--;
    if (roundsUp && count == 0) {
      digits[count++] = '1';
      point++;
    } else if (roundsUp) {
      digits[count - 1]++;
    }
    if (count == 0)
      point = 0;
  }

  /**
   * Returns true if discarding the digits from {@code index}, which are not all zero, rounds away
   * from zero.
   */
  private boolean roundsAway(int index, RoundingMode mode) {
    if (mode == RoundingMode.UNNECESSARY)
      throw new ArithmeticException(
          "Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY");
    if (mode == RoundingMode.UP || mode == RoundingMode.DOWN)
      return mode == RoundingMode.UP;
    if (mode == RoundingMode.CEILING || mode == RoundingMode.FLOOR)
      return negative == (mode == RoundingMode.FLOOR);
    if (getDigit(index) != '5' || index + 1 < count)
      return getDigit(index) >= '5';
    // The JDK treats the digits of an integral double in the range of long as truncated, so a tie
    // rounds up.
    if (sourceDouble != 0 && sourceDouble == (long)sourceDouble)
      return true;
    // The JDK never rounds up a single digit 5 beyond the third decimal place.
    if (sourceDouble != 0 && index == 0 && point <= -3)
      return false;
    // The digits show a tie, but the double itself may lie to either side.
    if (sourceDouble != 0) {
      char[] exact = new char[800];
      return new Digits(Chars.toString(exact, 0, writeExactly(sourceDouble, exact, exact.length)))
          .roundsAway(index, mode);
    }
    return mode == RoundingMode.HALF_UP ||
        mode == RoundingMode.HALF_EVEN && getDigit(index - 1) % 2 == 1;
  }

  private void parse(String text) {
    negative = text.startsWith("-");
    int end = text.indexOf('E') < 0 ? text.length() : text.indexOf('E');
    digits = new char[end];
    boolean afterPoint = false;
    for (int i = negative ? 1 : 0; i < end; i++) {
      char c = text.charAt(i);
      afterPoint |= c == '.';
      point += afterPoint ? 0 : 1;
      if (c == '0' && count == 0)
        point--;
      else if (c != '.')
        digits[count++] = c;
    }
    while (count > 0 && digits[count - 1] == '0')
      count--;
    if (end < text.length())
      point += Integer.parseInt(text.substring(end + 1));
    if (count == 0)
      point = 0;
  }

  @Symbol("mincc_java_write_legacy")
  private static native int writeLegacy(double value, char[] destination);

  @Symbol("mincc_java_write_exactly")
  private static native int writeExactly(double value, char[] destination, int capacity);
}
