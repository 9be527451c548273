// A compact source file: no class is needed.
void main() {
    IO.println("Hello, world");
}
