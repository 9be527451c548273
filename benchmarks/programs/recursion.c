#include <stdio.h>

static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

static int takeuchi(int x, int y, int z) {
  if (y >= x)
    return z;
  return takeuchi(takeuchi(x - 1, y, z), takeuchi(y - 1, z, x), takeuchi(z - 1, x, y));
}

static int choose(int n, int k) {
  return k == 0 || k == n ? 1 : choose(n - 1, k - 1) + choose(n - 1, k);
}

int main(void) {
  int n;
  scanf("%d", &n);
  printf("%d\n", fibonacci(n));
  printf("%d\n", takeuchi(n - 8, n / 2, n / 4));
  printf("%d\n", choose(n - 12, n / 3));
}
