#include <stdio.h>

struct Complex {
  int re, im;
};

static int escapeTime(int re, int im) {
  struct Complex z = {0, 0};
  int steps = 0;
  while (steps < 250 && z.re * z.re / 4096 + z.im * z.im / 4096 <= 16384) {
    int next = (z.re * z.re - z.im * z.im) / 4096 + re;
    z.im = z.re * z.im / 2048 + im;
    z.re = next;
    steps++;
  }
  return steps;
}

int main(void) {
  int size, total = 0;
  scanf("%d", &size);
  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++)
      total += escapeTime(x * 12288 / size - 8192, y * 8192 / size - 4096);
  printf("%d\n", total);
}
