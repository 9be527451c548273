#include <stdbool.h>
#include <stdio.h>

static int count, twins, widest;

static int remainderOf(int a, int b) { return a - a / b * b; }

static bool isPrime(int n) {
  if (remainderOf(n, 2) == 0)
    return n == 2;
  for (int d = 3; d * d <= n; d += 2)
    if (remainderOf(n, d) == 0)
      return false;
  return true;
}

static void record(int gap) {
  count++;
  if (gap == 2)
    twins++;
  if (gap > widest)
    widest = gap;
}

int main(void) {
  int limit, last = 2;
  scanf("%d", &limit);
  for (int n = 2; n <= limit; n++) {
    if (isPrime(n)) {
      record(n - last);
      last = n;
    }
  }
  printf("%d %d %d\n", count, twins, widest);
}
