// A call with a constant argument returns what it does with a variable one. LLVM would otherwise
// rewrite pow by C's looser rules, or fold a call with the compiler's own C library.
// RUN: %run-configurations %s
public class LibraryCalls {
  public static void main(String[] args) {
    double one = 1 + args.length;
    int differences = 0;
    for (int i = 1; i < 300; i++) {
      double x = i / 7.0;
      differences += Math.pow(16, x) != Math.pow(16 * one, x) ? 1 : 0;
      differences += Math.pow(0.125, x) != Math.pow(0.125 * one, x) ? 1 : 0;
      differences += Math.pow(10, x) != Math.pow(10 * one, x) ? 1 : 0;
      differences += Math.pow(x, -1) != Math.pow(x, -one) ? 1 : 0;
    }
    differences += Math.tan(1e22) != Math.tan(1e22 * one) ? 1 : 0;
    System.out.println(differences); // CHECK: {{^0$}}
  }
}
