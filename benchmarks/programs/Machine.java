import java.util.Scanner;

/** Interprets code for a stack machine with a switch. The code sums the lengths of Collatz chains. */
public class Machine {
    static final int PUSH = 0, LOAD = 1, STORE = 2, ADD = 3, MULTIPLY = 4, HALVE = 5, ODD = 6,
            LESS = 7, JUMP = 8, JUMP_IF_ZERO = 9, HALT = 10;

    static final int[] CODE = {
        LOAD, 0, JUMP_IF_ZERO, 55, LOAD, 0, STORE, 1,
        PUSH, 1, LOAD, 1, LESS, JUMP_IF_ZERO, 46,
        LOAD, 2, PUSH, 1, ADD, STORE, 2, LOAD, 1, ODD, JUMP_IF_ZERO, 39,
        LOAD, 1, PUSH, 3, MULTIPLY, PUSH, 1, ADD, STORE, 1, JUMP, 8,
        LOAD, 1, HALVE, STORE, 1, JUMP, 8,
        LOAD, 0, PUSH, -1, ADD, STORE, 0, JUMP, 0,
        HALT};

    final long[] stack = new long[16], variables = new long[3];
    int top, next;

    void push(long value) { stack[top++] = value; }

    long pop() { return stack[--top]; }

    void run(int[] code) {
        while (true) {
            switch (code[next++]) {
                case PUSH -> push(code[next++]);
                case LOAD -> push(variables[code[next++]]);
                case STORE -> variables[code[next++]] = pop();
                case ADD -> push(pop() + pop());
                case MULTIPLY -> push(pop() * pop());
                case HALVE -> push(pop() / 2);
                case ODD -> push(pop() & 1);
                case LESS -> push(pop() > pop() ? 1 : 0);
                case JUMP -> next = code[next];
                case JUMP_IF_ZERO -> next = pop() == 0 ? code[next] : next + 1;
                default -> { return; }
            }
        }
    }

    public static void main(String[] args) {
        Machine machine = new Machine();
        machine.variables[0] = new Scanner(System.in).nextInt();
        machine.run(CODE);
        System.out.println(machine.variables[2]);
    }
}
