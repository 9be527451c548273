#include <stdio.h>

enum { PUSH, LOAD, STORE, ADD, MULTIPLY, HALVE, ODD, LESS, JUMP, JUMP_IF_ZERO, HALT };

static int CODE[] = {
    LOAD, 0, JUMP_IF_ZERO, 55, LOAD, 0, STORE, 1,
    PUSH, 1, LOAD, 1, LESS, JUMP_IF_ZERO, 46,
    LOAD, 2, PUSH, 1, ADD, STORE, 2, LOAD, 1, ODD, JUMP_IF_ZERO, 39,
    LOAD, 1, PUSH, 3, MULTIPLY, PUSH, 1, ADD, STORE, 1, JUMP, 8,
    LOAD, 1, HALVE, STORE, 1, JUMP, 8,
    LOAD, 0, PUSH, -1, ADD, STORE, 0, JUMP, 0,
    HALT};

typedef struct {
  long long stack[16], variables[3];
  int top, next;
} Machine;

static void push(Machine *m, long long value) { m->stack[m->top++] = value; }
static long long pop(Machine *m) { return m->stack[--m->top]; }

static void run(Machine *m, int *code) {
  for (long long right;;) {
    switch (code[m->next++]) {
    case PUSH: push(m, code[m->next++]); break;
    case LOAD: push(m, m->variables[code[m->next++]]); break;
    case STORE: m->variables[code[m->next++]] = pop(m); break;
    case ADD: right = pop(m); push(m, pop(m) + right); break;
    case MULTIPLY: right = pop(m); push(m, pop(m) * right); break;
    case HALVE: push(m, pop(m) / 2); break;
    case ODD: push(m, pop(m) & 1); break;
    case LESS: right = pop(m); push(m, pop(m) < right); break;
    case JUMP: m->next = code[m->next]; break;
    case JUMP_IF_ZERO: m->next = pop(m) == 0 ? code[m->next] : m->next + 1; break;
    default: return;
    }
  }
}

int main(void) {
  Machine machine = {0};
  int count;
  scanf("%d", &count);
  machine.variables[0] = count;
  run(&machine, CODE);
  printf("%lld\n", machine.variables[2]);
}
