package mincc;

import java.util.DuplicateFormatFlagsException;
import java.util.FormatFlagsConversionMismatchException;
import java.util.IllegalFormatArgumentIndexException;
import java.util.IllegalFormatCodePointException;
import java.util.IllegalFormatConversionException;
import java.util.IllegalFormatException;
import java.util.IllegalFormatFlagsException;
import java.util.IllegalFormatPrecisionException;
import java.util.IllegalFormatWidthException;
import java.util.MissingFormatArgumentException;
import java.util.MissingFormatWidthException;
import java.util.UnknownFormatConversionException;

/** Turns the error that native code left in a specifier into the JDK's exception. */
final class FormatFailure {
  // FormatError in Specifier.h has the same list.
  private static final int UNKNOWN_CONVERSION = 1;
  private static final int MISSING_ARGUMENT = 2;
  private static final int MISSING_WIDTH = 3;
  private static final int DUPLICATE_FLAGS = 4;
  private static final int ILLEGAL_FLAGS = 5;
  private static final int FLAGS_MISMATCH = 6;
  private static final int ILLEGAL_PRECISION = 7;
  private static final int ILLEGAL_WIDTH = 8;
  private static final int ILLEGAL_CODE_POINT = 9;
  private static final int ILLEGAL_CONVERSION = 10;
  private static final int ILLEGAL_ARGUMENT_INDEX = 11;
  private static final int UNSUPPORTED = 12;

  private FormatFailure() {}

  @Cold
  static IllegalFormatException of(int[] specifier, Object argument) {
    char[] chars = new char[64];
    String text = Chars.toString(chars, 0, describe(specifier, chars, chars.length));
    int invalidValue = specifier[Format.INVALID_VALUE];
    if (specifier[Format.ERROR] == UNSUPPORTED)
      Support.unsupported("the format '" + text + "' for this argument");
    return switch (specifier[Format.ERROR]) {
      case MISSING_ARGUMENT -> new MissingFormatArgumentException(text);
      case MISSING_WIDTH -> new MissingFormatWidthException(text);
      case DUPLICATE_FLAGS -> new DuplicateFormatFlagsException(text);
      case ILLEGAL_FLAGS -> new IllegalFormatFlagsException(text);
      case FLAGS_MISMATCH ->
        new FormatFlagsConversionMismatchException(text, (char)specifier[Format.CONVERSION]);
      case ILLEGAL_PRECISION -> new IllegalFormatPrecisionException(invalidValue);
      case ILLEGAL_WIDTH -> new IllegalFormatWidthException(invalidValue);
      case ILLEGAL_CODE_POINT -> new IllegalFormatCodePointException(invalidValue);
      case ILLEGAL_ARGUMENT_INDEX -> new IllegalFormatArgumentIndexException(invalidValue);
      case ILLEGAL_CONVERSION ->
        new IllegalFormatConversionException((char)invalidValue, argument.getClass());
      default -> new UnknownFormatConversionException(text);
    };
  }

  @Symbol("mincc_java_describe_format_error")
  private static native int describe(int[] specifier, char[] destination, int capacity);
}
