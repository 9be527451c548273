// A native method without a C function is an error only if it is reachable.
// RUN: %mincc -fsyntax-only -verify %s
// RUN: %mincc -fsyntax-only -verify %s --import-c=Inputs/not-importable.h
class NativeWithoutImport {
  static native int absent(); // expected-note {{native method 'absent' requires a C function of that name}}
  static native int unused();

  public static void main(String[] args) {
    absent(); // expected-error {{mincc does not support the native method 'NativeWithoutImport.absent()'}}
  }
}
