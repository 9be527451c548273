// An inherited generic method takes as an object what its interface passes as an array.
// RUN: %run-configurations %s
public class ArrayAsObject {
  static class Mirror<T> {
    public boolean matches(T value) { return value.equals(value); }
  }

  interface WordTest {
    boolean matches(String[] words);
  }

  static class WordMirror extends Mirror<String[]> implements WordTest {}

  public static void main(String[] args) {
    WordTest test = new WordMirror();
    System.out.println(test.matches(new String[1])); // CHECK: true
  }
}
