package java.util.random;

/** Blackman and Vigna's xoroshiro128++ and xoshiro256++, for a state of two and four words. */
final class XoshiroGenerator implements RandomGenerator.LeapableGenerator {
  // The polynomials that advance each generator by jumpDistance and leapDistance.
  private static final long[] JUMP_128 = {0x2BD7A6A6E99C2DDCL, 0x0992CCAF6A6FCA05L};
  private static final long[] LEAP_128 = {0x360FD5F2CF8D5D99L, 0x9C6E6877736C46E3L};
  private static final long[] JUMP_256 = {0x180EC6D33CFD0ABAL, 0xD5A61266F0C9392CL,
                                          0xA9582618E03FC9AAL, 0x39ABDC4529B1661CL};
  private static final long[] LEAP_256 = {0x76E15D3EFEFDCBBFL, 0xC5004E441C522FB3L,
                                          0x77710069854EE241L, 0x39109BB02ACBE635L};

  private long[] state;

  XoshiroGenerator(long[] state) { this.state = state; }

  public long nextLong() {
    long result =
        Long.rotateLeft(state[0] + state[state.length - 1], state.length == 2 ? 17 : 23) + state[0];
    if (state.length == 2)
      advanceXoroshiro(state, 0, 1, 49, 21, 28);
    else
      advanceXoshiro(state);
    return result;
  }

  /** Replaces {@code words[first]} and {@code words[second]}. */
  static void advanceXoroshiro(long[] words, int first, int second, int firstRotation, int shift,
                               int secondRotation) {
    long mixed = words[first] ^ words[second];
    words[first] = Long.rotateLeft(words[first], firstRotation) ^ mixed ^ mixed << shift;
    words[second] = Long.rotateLeft(mixed, secondRotation);
  }

  static void advanceXoshiro(long[] words) {
    long shifted = words[1] << 17;
    words[2] ^= words[0];
    words[3] ^= words[1];
    words[1] ^= words[2];
    words[0] ^= words[3];
    words[2] ^= shifted;
    words[3] = Long.rotateLeft(words[3], 45);
  }

  public LeapableGenerator copy() { return new XoshiroGenerator(state.clone()); }

  public void jump() { applyPolynomial(state.length == 2 ? JUMP_128 : JUMP_256); }

  public void leap() { applyPolynomial(state.length == 2 ? LEAP_128 : LEAP_256); }

  public double jumpDistance() { return state.length == 2 ? 0x1p64 : 0x1p128; }

  public double leapDistance() { return state.length == 2 ? 0x1p96 : 0x1p192; }

  private void applyPolynomial(long[] coefficients) {
    long[] sum = new long[state.length];
    for (int bit = 0; bit < 64 * coefficients.length; bit++) {
      for (int i = 0; i < sum.length && (coefficients[bit / 64] >>> bit & 1) != 0; i++)
        sum[i] ^= state[i];
      nextLong();
    }
    state = sum;
  }
}
