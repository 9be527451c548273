// A constant that a class of the library inherits from a private interface is not missing.
// RUN: %limit %mincc -O0 --run %s | FileCheck %s
// CHECK: true

public class UnicodeBlockConstants {
  public static void main(String[] args) {
    System.out.println(Character.UnicodeBlock.of('\u3042') == Character.UnicodeBlock.HIRAGANA);
  }
}
