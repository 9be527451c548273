#include <stdio.h>
#include <stdlib.h>

static int throwDie(void) { return div(rand(), 6).rem + 1; }

int main(void) {
  int throws, distance = 0;
  scanf("%d", &throws);
  srand(atoi("2026"));
  for (; throws > 0; throws--)
    distance += abs(throwDie() - throwDie());
  printf("%d", distance);
}
