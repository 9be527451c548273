// A compound assignment evaluates its target once, and casts the result back to the target's type.
// RUN: %run-configurations %s
class Main {
    static int calls;
    static int next() { return calls++; }
    static class Cell<T> { T value; }

    public static void main(String[] args) {
        byte b = 127; short s = -1; char c = 'a'; int i = 7; long l = 1; float f = 1;
        b++; s >>>= 10; c += 1.9; i *= 1.5; l <<= 65; f /= 3.0;
        System.out.println(b + " " + s + " " + c + " " + i + " " + l + " " + f);
        b >>>= 1; c -= 99; i += 1e20; l -= 0.5f; s *= 70000L;
        System.out.println(b + " " + (int) c + " " + i + " " + l + " " + s);
        i = 1;
        i += i += i += 2;
        boolean t = true;
        t ^= true; t |= next() == 0; t &= next() == 1;
        System.out.println(i + " " + t + " " + calls);

        int[] row = new int[5];
        row[next()] += 5; row[next()]--; row[2] <<= ++row[2];
        System.out.println(row[2] + " " + row[3] + " " + calls);

        String text = null;
        text += null; text += 1 + 2; text += 'c'; text += 1.5f;
        Object any = 1;
        any += "x";
        String[] texts = {"a"};
        texts[calls++ - 4] += texts[0] += "b";
        System.out.println(text + " " + any + " " + texts[0]);

        Integer boxed = 1000, before = boxed;
        Character letter = 'y';
        Byte small = 127;
        Double real = 0.5;
        System.out.println((boxed++ == before) + " " + boxed + " " + before + " " + ++letter);
        small++; real *= 3; real--;
        Cell<Integer> cell = new Cell<>();
        cell.value = 1; cell.value += 2; cell.value++;
        Cell<String> name = new Cell<>();
        name.value += "!";
        System.out.println(small + " " + real + " " + cell.value + " " + name.value);
    }
}
