// Scripts, blocks and other properties of every code point, and the normalization, segmentation
// and collation of random texts. Most lines are hashes of many results.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.lang.Character.*;
import java.text.*;
import java.util.*;
import java.util.regex.*;

public class UnicodeText {
  static final int[] ALPHABET =
      ("aAbeoz \t\r\n-_.,;!?'\"$%()19\u00A0\u00AD\u00DF\u00E6\u00E9\u00C5\u0301"
       +
       "\u0308\u0323\u0334\u0345\u03B1\u0915\u093C\u0964\u1100\u1161\u11A8\uAC00\u1E69\u200D\u2014"
       + "\u2019\u212B\u3002\u3042\u3099\u30A2\u30FC\u4E00\uFB01\uFF76\uD83D\uDE00\uD834\uDD5E\0")
          .codePoints()
          .toArray();
  static final Random random = new Random(1);

  static String createText(int maxLength) {
    StringBuilder text = new StringBuilder();
    for (int length = random.nextInt(maxLength + 1); length > 0; length--)
      text.appendCodePoint(ALPHABET[random.nextInt(ALPHABET.length)]);
    return text.toString();
  }

  static void testProperties() {
    int hash = 0;
    for (int c = 0; c <= Character.MAX_CODE_POINT; c += c < 0x20000 ? 1 : 61) {
      for (boolean flag : new boolean[] {
               Character.isMirrored(c), Character.isEmoji(c), Character.isUnicodeIdentifierStart(c),
               Character.isUnicodeIdentifierPart(c), Character.isExtendedPictographic(c)})
        hash = 3 * hash + (flag ? 1 : 0);
      hash += Character.getDirectionality(c) + UnicodeScript.of(c).name().hashCode() +
              String.valueOf(UnicodeBlock.of(c)).hashCode();
    }
    Show.values(hash, UnicodeBlock.of('\u3042') == UnicodeBlock.HIRAGANA,
                UnicodeScript.forName("grek"), Character.getDirectionality(-1),
                Character.DIRECTIONALITY_POP_DIRECTIONAL_ISOLATE);
    for (String name :
         List.of("latin-1 supplement", "Latin-1Supplement", "GreekAndCoptic", "Basic-Latin", ""))
      Show.outcome(() -> UnicodeBlock.forName(name));
    Show.outcome(() -> UnicodeScript.forName("none"));

    String all = new String(ALPHABET, 0, ALPHABET.length);
    for (String name :
         List.of("IsGreek", "sc=Hira", "Script=latin", "InCombiningDiacriticalMarks",
                 "blk=Basic Latin", "IsEmoji", "IsLOWER", "IsPunct", "IsASCII", "javaMirrored",
                 "IsJoin_Control", "gc=Lu", "IsLu", "InNone", "IsNone"))
      Show.outcome(
          () -> name + " " + Pattern.compile("\\p{" + name + "}").matcher(all).results().count());
  }

  static void testNormalizer() {
    for (Normalizer.Form form : Normalizer.Form.values()) {
      int hash = 0;
      for (int c = 0; c < 0x20000; c++)
        hash = 31 * hash + Normalizer.normalize(Character.toString(c), form).hashCode();
      for (int i = 0; i < 5000; i++)
        hash = 31 * hash + Normalizer.normalize(createText(12), form).hashCode();
      Show.values(form, hash, Normalizer.isNormalized("\u00E9", form));
    }
  }

  static void testBreakIterator(BreakIterator iterator) {
    int hash = 0;
    for (int i = 0; i < 5000; i++) {
      iterator.setText(createText(20));
      while (iterator.next() != BreakIterator.DONE)
        hash = 31 * hash + iterator.current();
    }
    iterator.setText("It's a well-known (3.5%) fact.");
    Show.values(hash, iterator.following(8), iterator.preceding(8), iterator.next(2),
                iterator.isBoundary(12), iterator.last(), iterator.next(), iterator.previous(),
                iterator.first(), iterator.previous());
  }

  static void testCollator() {
    Collator collator = Collator.getInstance(Locale.US);
    for (int mode = 0; mode < 12; mode++) {
      collator.setStrength(mode % 4);
      collator.setDecomposition(mode / 4);
      int orderHash = 0, keyHash = 0;
      for (int i = 0; i < 3000; i++) {
        String common = createText(2), a = createText(2) + common + createText(1);
        orderHash = 31 * orderHash + collator.compare(a, createText(2) + common + createText(1));
        keyHash = 31 * keyHash + Arrays.hashCode(collator.getCollationKey(a).toByteArray());
      }
      Show.values(mode, orderHash, keyHash);
    }
  }

  public static void main(String[] arguments) {
    testProperties();
    testNormalizer();
    testBreakIterator(BreakIterator.getCharacterInstance());
    testBreakIterator(BreakIterator.getWordInstance());
    testBreakIterator(BreakIterator.getLineInstance());
    testBreakIterator(BreakIterator.getSentenceInstance());
    testCollator();
  }
}
