#include <stdio.h>
#include <stdlib.h>

typedef struct Cell {
  int value;
  struct Cell *next;
} Cell;

static Cell *cons(int value, Cell *next) {
  Cell *made = malloc(sizeof *made);
  *made = (Cell){value, next};
  return made;
}

static Cell *dropFirst(Cell *list) {
  Cell *rest = list->next;
  free(list);
  return rest;
}

static Cell *merge(Cell *a, Cell *b) {
  Cell head, *last = &head;
  while (a && b) {
    if (a->value < b->value) {
      last->next = cons(a->value, NULL);
      a = dropFirst(a);
    } else {
      last->next = cons(b->value, NULL);
      b = dropFirst(b);
    }
    last = last->next;
  }
  last->next = a ? a : b;
  return head.next;
}

static Cell *sorted(int first, int count) {
  if (count == 1)
    return cons(first * 7919 % 10007, NULL);
  return merge(sorted(first, count / 2), sorted(first + count / 2, count - count / 2));
}

int main(void) {
  int rounds, total = 0;
  scanf("%d", &rounds);
  for (int round = 0; round < rounds; round++)
    for (Cell *cell = sorted(round, 10000); cell; cell = dropFirst(cell))
      total = total / 2 + cell->value;
  printf("%d\n", total);
}
