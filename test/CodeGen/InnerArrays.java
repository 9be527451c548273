// The rows that `new` allocates for an array of arrays can flow to a virtual call as receivers.
// RUN: %run-configurations %s
public class InnerArrays {
  static class Agreeable {
    @Override
    public boolean equals(Object other) { return true; }
  }

  public static void main(String[] args) {
    Object[] rows = new int[2][3], others = {new Agreeable()};
    System.out.println(rows[0].equals(rows[1]) + " " + others[0].equals(rows[1]));
  }
}
