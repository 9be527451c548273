#include <stdio.h>

enum { size = 200 };
typedef struct {
  long long at[size][size];
} Matrix;

static Matrix base, power, next;

static void multiply(Matrix *a, Matrix *b, Matrix *product) {
  for (long long i = 0; i < size; i++) {
    for (long long j = 0; j < size; j++) {
      long long sum = 0;
      for (long long k = 0; k < size; k++)
        sum += a->at[i][k] * b->at[k][j];
      product->at[i][j] = sum % 1000003;
    }
  }
}

int main(void) {
  long long rounds;
  scanf("%lld", &rounds);
  for (long long i = 0; i < size * size; i++)
    base.at[i / size][i % size] = i * i % 1009;
  power = base;
  for (; rounds > 0; rounds--) {
    multiply(&power, &base, &next);
    power = next;
  }
  printf("%lld\n", power.at[17][42]);
}
