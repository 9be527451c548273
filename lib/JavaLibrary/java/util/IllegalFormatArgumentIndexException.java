package java.util;

import mincc.Internal;

/** An argument index of a format that is zero or exceeds the range of int. */
@Internal
public final class IllegalFormatArgumentIndexException extends IllegalFormatException {
  public IllegalFormatArgumentIndexException(int index) {
    super(index == Integer.MIN_VALUE ? "Format argument index: (not representable as int)"
                                     : "Illegal format argument index = " + index);
  }
}
