package java.nio.charset;

import java.nio.Buffer;
import mincc.Capacity;
import mincc.Coder;

/** The state machine and the error handling that CharsetDecoder and CharsetEncoder share. */
abstract class CodingOperation<I extends Buffer, O extends Buffer> {
  private enum State { RESET, CODING, CODING_END, FLUSHED }

  CodingErrorAction malformedInputAction = CodingErrorAction.REPORT;
  CodingErrorAction unmappableCharacterAction = CodingErrorAction.REPORT;
  private State state = State.RESET;

  /** Converts up to the first error. */
  abstract CoderResult convertValidInput(I in, O out);

  /** Returns false if {@code out} has too little capacity. */
  abstract boolean putReplacement(O out);

  abstract CoderResult flushSubclass(O out);

  abstract void resetSubclass();

  /** Returns a buffer with the elements that have been put into {@code old}, unless it is null. */
  abstract O reallocateOutput(O old, int capacity);

  static CodingErrorAction checkAction(CodingErrorAction action) {
    if (action == null)
      throw new IllegalArgumentException("Null action");
    return action;
  }

  /** The names are those of the constructor's parameters. */
  static void checkRatios(String averageName, float average, String maxName, float max) {
    if (!(average > 0))
      throw new IllegalArgumentException("Non-positive " + averageName);
    if (!(max > 0))
      throw new IllegalArgumentException("Non-positive " + maxName);
    if (average > max)
      throw new IllegalArgumentException(averageName + " exceeds " + maxName);
  }

  static void checkReplacementLength(int length, float maxLength) {
    if (length == 0)
      throw new IllegalArgumentException("Empty replacement");
    if (length > maxLength)
      throw new IllegalArgumentException("Replacement too long");
  }

  final CoderResult convert(I in, O out, boolean endOfInput) {
    State next = endOfInput ? State.CODING_END : State.CODING;
    checkTransition(state.compareTo(next) <= 0, next);
    state = next;
    while (true) {
      CoderResult result;
      try {
        result = convertValidInput(in, out);
      } catch (RuntimeException failure) {
        throw new CoderMalfunctionError(failure);
      }
      if (result.isUnderflow() && endOfInput && in.hasRemaining())
        result = CoderResult.malformedForLength(in.remaining());
      CodingErrorAction action =
          result.isMalformed() ? malformedInputAction : unmappableCharacterAction;
      if (!result.isError() || action == CodingErrorAction.REPORT)
        return result;
      if (action == CodingErrorAction.REPLACE && !putReplacement(out))
        return CoderResult.OVERFLOW;
      in.position(in.position() + result.length());
    }
  }

  final CoderResult flush(O out) {
    if (state == State.FLUSHED)
      return CoderResult.UNDERFLOW;
    checkTransition(state == State.CODING_END, State.FLUSHED);
    CoderResult result = flushSubclass(out);
    if (result.isUnderflow())
      state = State.FLUSHED;
    return result;
  }

  final void reset() {
    resetSubclass();
    state = State.RESET;
  }

  /** Prepares for a trial conversion, which must not interrupt another. */
  final void checkIdle() {
    checkTransition(state == State.RESET || state == State.FLUSHED, State.CODING);
  }

  /**
   * Converts all of {@code in} into a new buffer, with {@code ratio} elements for each at first.
   */
  final O convertAll(I in, float ratio) throws CharacterCodingException {
    O out = reallocateOutput(null, Capacity.choose(0, (long)(in.remaining() * ratio)));
    if (!in.hasRemaining())
      return out;
    reset();
    while (true) {
      CoderResult result = in.hasRemaining() ? convert(in, out, true) : CoderResult.UNDERFLOW;
      if (result.isUnderflow())
        result = flush(out);
      if (result.isUnderflow())
        break;
      if (result.isError())
        result.throwException();
      out = reallocateOutput(out, Capacity.choose(out.capacity() + 1L, 2L * out.capacity() + 1));
    }
    out.flip();
    return out;
  }

  /** Implements Coder.convert. After the end of the input, it is ready for more input. */
  final boolean convertChunk(Coder<?, ?> coder, I in, O out, boolean endOfInput)
      throws CharacterCodingException {
    in.position(coder.inputIndex);
    out.position(coder.outputIndex);
    if (state == State.CODING_END && !endOfInput)
      state = State.CODING;
    CoderResult result = convert(in, out, endOfInput);
    if (endOfInput && result.isUnderflow() && (result = flush(out)).isUnderflow())
      reset();
    coder.inputIndex = in.position();
    coder.outputIndex = out.position();
    if (result.isError())
      result.throwException();
    return result.isOverflow();
  }

  private void checkTransition(boolean isValid, State next) {
    if (!isValid)
      throw new IllegalStateException("Current state = " + state + ", new state = " + next);
  }
}
