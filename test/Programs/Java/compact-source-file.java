// A compact source file declares an implicit class with an instance 'main', and imports java.base.
// RUN: %run-configurations %s
List<String> log = new ArrayList<>(List.of("made"));
static final int LIMIT = 3;

record Point(int x, int y) {}

class Logger {
    void add(Object item) { log.add(item.toString()); }
}

int square(int n) { return n * n; }

void main() {
    IntStream.range(1, LIMIT).map(this::square).forEach(n -> new Logger().add(new Point(n, -n)));
    IO.println(log);
    IO.print("no line break, ");
    IO.println(BigInteger.TWO.pow(70));
}
