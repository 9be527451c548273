#include <stdio.h>
#include <stdlib.h>

typedef struct Term {
  int factor, power;
  struct Term *next;
} Term;

static Term *term(int factor, int power, Term *next) {
  Term *made = malloc(sizeof *made);
  *made = (Term){factor % 10007, power, next};
  return made;
}

static Term *dropFirst(Term *list) {
  Term *rest = list->next;
  free(list);
  return rest;
}

static Term *addProduct(Term *sum, Term *p, Term *by) {
  Term head, *last = &head;
  while (p) {
    int power = p->power + by->power;
    if (!sum || sum->power < power) {
      last->next = term(p->factor * by->factor, power, NULL);
      p = p->next;
    } else if (sum->power > power) {
      last->next = term(sum->factor, sum->power, NULL);
      sum = dropFirst(sum);
    } else {
      last->next = term(sum->factor + p->factor * by->factor, power, NULL);
      sum = dropFirst(sum);
      p = p->next;
    }
    last = last->next;
  }
  last->next = sum;
  return head.next;
}

int main(void) {
  int count, total = 0;
  scanf("%d", &count);
  Term *p = NULL, *square = NULL;
  for (int i = 0; i < count; i++)
    p = term(i + 1, i * i / 40 + i, p);
  for (Term *by = p; by; by = by->next)
    square = addProduct(square, p, by);
  for (Term *t = square; t; t = t->next)
    total = total / 2 + t->factor;
  printf("%d\n", total);
}
