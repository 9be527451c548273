package java.util.random;

import java.util.Arrays;
import java.util.SplittableRandom;

/** The mixing functions that expand a seed into the state of a generator. */
final class Seeds {
  static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
  static final long SILVER_RATIO = 0x6A09E667F3BCC909L;

  private Seeds() {}

  /** The first outputs of the SplitMix generator whose state is {@code seed}. */
  static long[] expand(long seed, int wordCount) {
    SplittableRandom source = new SplittableRandom(seed - GOLDEN_RATIO);
    long[] words = new long[wordCount];
    for (int i = 0; i < wordCount; i++)
      words[i] = source.nextLong();
    return words;
  }

  /**
   * Packs {@code seed} into big-endian words of {@code wordBits} bits, and derives any missing word
   * from the first. The last {@code xorWordCount} words are not all zero.
   */
  static long[] expand(byte[] seed, int wordCount, int xorWordCount, int wordBits) {
    int wordSize = wordBits / 8;
    int length = Math.min(seed.length, wordCount * wordSize);
    long[] words = new long[wordCount];
    for (int i = 0; i < length; i++)
      words[i / wordSize] = words[i / wordSize] << 8 | seed[i] & 0xFF;
    fillWords(words, Math.ceilDiv(length, wordSize), words[0], wordBits);
    if (Arrays.equals(words, wordCount - xorWordCount, wordCount, new long[xorWordCount], 0,
                      xorWordCount))
      fillWords(words, wordCount - xorWordCount, words[0] & ~1, wordBits);
    return words;
  }

  private static void fillWords(long[] words, int from, long state, int wordBits) {
    for (int i = from; i < words.length; i++) {
      state += SILVER_RATIO >>> 64 - wordBits;
      words[i] = wordBits == 64 ? mixMurmur(state) : mixMurmur((int)state);
    }
  }

  /** MurmurHash3's finalisers. */
  static long mixMurmur(long bits) {
    bits = (bits ^ (bits >>> 33)) * 0xFF51AFD7ED558CCDL;
    bits = (bits ^ (bits >>> 33)) * 0xC4CEB9FE1A85EC53L;
    return bits ^ (bits >>> 33);
  }

  static int mixMurmur(int bits) {
    bits = (bits ^ (bits >>> 16)) * 0x85EBCA6B;
    bits = (bits ^ (bits >>> 13)) * 0xC2B2AE35;
    return bits ^ (bits >>> 16);
  }

  /** Doug Lea's mixing functions. */
  static long mixLea(long bits) {
    bits = (bits ^ (bits >>> 32)) * 0xDABA0B6EB09322E3L;
    bits = (bits ^ (bits >>> 32)) * 0xDABA0B6EB09322E3L;
    return bits ^ (bits >>> 32);
  }

  static int mixLea(int bits) {
    bits = (bits ^ (bits >>> 16)) * 0xD36D884B;
    bits = (bits ^ (bits >>> 16)) * 0xD36D884B;
    return bits ^ (bits >>> 16);
  }
}
