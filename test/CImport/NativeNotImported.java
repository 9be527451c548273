// RUN: %mincc -fsyntax-only -verify --import-c=ctype.h %s
class NativeNotImported {
  static native int absent(); // expected-note {{native method 'absent' requires a C function of that name, and no imported header declares one}}

  public static void main(String[] args) {
    absent(); // expected-error {{mincc does not support the native method 'NativeNotImported.absent()'}}
  }
}
