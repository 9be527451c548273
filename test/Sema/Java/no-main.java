// An executable needs a method 'main' that can be launched.
// RUN: %mincc -verify %s
// expected-error@*:* {{no class has a 'main' method}}
class Program {
    private static void main(String[] args) {}
    static int main() { return 0; }
    static void main(int n) {}
}
