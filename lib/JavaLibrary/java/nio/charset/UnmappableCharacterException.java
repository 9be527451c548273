package java.nio.charset;

/** Valid input that has no equivalent in the output charset. */
public class UnmappableCharacterException extends CharacterCodingException {
  private final int inputLength;

  public UnmappableCharacterException(int inputLength) { this.inputLength = inputLength; }

  public int getInputLength() { return inputLength; }

  @Override
  public String getMessage() {
    return "Input length = " + inputLength;
  }
}
