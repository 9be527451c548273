package java.lang;

import java.io.Serializable;
import java.util.Comparator;

/** String.CASE_INSENSITIVE_ORDER. */
final class CaseInsensitiveComparator implements Comparator<String>, Serializable {
  @Override
  public int compare(String a, String b) {
    return a.compareToIgnoreCase(b);
  }
}
