// Object.clone returns a shallow copy, and its override may have a covariant return type.
// RUN: %run-configurations %s
class Main {
    static class Holder implements Cloneable {
        int[] values = {1};
        public Holder clone() throws CloneNotSupportedException { return (Holder) super.clone(); }
    }

    public static void main(String[] args) throws CloneNotSupportedException {
        Holder original = new Holder(), copy = original.clone();
        System.out.println((original == copy) + " " + (original.values == copy.values));
    }
}
