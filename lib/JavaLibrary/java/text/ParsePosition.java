package java.text;

/** The index at which a format parses next, and the index of its last error or -1. */
public class ParsePosition {
  int index;
  int errorIndex = -1;

  public ParsePosition(int index) { this.index = index; }

  public int getIndex() { return index; }

  public void setIndex(int index) { this.index = index; }

  public int getErrorIndex() { return errorIndex; }

  public void setErrorIndex(int index) { errorIndex = index; }

  @Override
  public boolean equals(Object other) {
    return other instanceof ParsePosition that && index == that.index &&
        errorIndex == that.errorIndex;
  }

  @Override
  public int hashCode() {
    return errorIndex << 16 | index;
  }

  @Override
  public String toString() {
    return getClass().getName() + "[index=" + index + ",errorIndex=" + errorIndex + "]";
  }
}
