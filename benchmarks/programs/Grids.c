#include <stdio.h>
#include <stdlib.h>

static double **make(int n) {
  double **grid = malloc(n * sizeof *grid);
  for (int i = 0; i < n; i++)
    grid[i] = calloc(n, sizeof(double));
  return grid;
}

static void spread(double **from, double **to, int n) {
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++)
      to[i][j] = (from[i - 1][j] + from[i + 1][j] + from[i][j - 1] + from[i][j + 1]) / 4;
}

static double **multiply(double **a, double **b, int n) {
  double **product = make(n);
  for (int i = 0; i < n; i++)
    for (int k = 0; k < n; k++)
      for (int j = 0; j < n; j++)
        product[i][j] += a[i][k] * b[k][j];
  return product;
}

int main(void) {
  int n;
  scanf("%d", &n);
  double **heat = make(n), **next = make(n);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      heat[i][j] = next[i][j] = (i * 7 + j * 13) % 101;
  double total = 0;
  for (int round = 0; round < 100; round++) {
    for (int step = 0; step < 100; step++) {
      spread(heat, next, n);
      spread(next, heat, n);
    }
    double **product = multiply(heat, next, n);
    total += product[n / 2][n / 3];
    for (int i = 0; i < n; i++)
      free(product[i]);
    free(product);
  }
  printf("%lld\n", (long long)total);
}
