#include <stdbool.h>
#include <stdio.h>

static long long n, solutions, rowOf[16];
static bool row[16], rising[32], falling[32];

static void show(void) {
  for (long long c = 0; c < n; c++)
    printf("%lld ", rowOf[c]);
  putchar('\n');
}

static void mark(long long r, long long c, bool taken) {
  row[r] = taken;
  rising[r + c] = taken;
  falling[r - c + n] = taken;
}

static void place(long long c) {
  if (c == n) {
    if (solutions == 0)
      show();
    solutions++;
    return;
  }
  for (long long r = 0; r < n; r++) {
    if (!(row[r] || rising[r + c] || falling[r - c + n])) {
      rowOf[c] = r;
      mark(r, c, true);
      place(c + 1);
      mark(r, c, false);
    }
  }
}

int main(void) {
  scanf("%lld", &n);
  place(0);
  printf("%lld\n", solutions);
}
