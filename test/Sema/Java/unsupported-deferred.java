// RUN: %mincc -fsyntax-only -fdefer-unsupported -verify %s
class Deferred {
  public static void main(String[] args) {
    // expected-warning@+1 {{mincc does not support the class 'javax.swing.JFrame'; executing this code throws an Error}}
    new javax.swing.JFrame();
  }
}
