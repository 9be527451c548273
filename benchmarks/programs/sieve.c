#include <stdbool.h>
#include <stdio.h>

enum { limit = 1000000 };
static bool composite[limit];

static void sieve(long long *count) {
  for (long long i = 0; i < limit; i++)
    composite[i] = false;
  for (long long i = 2; i < limit; i++) {
    if (!composite[i]) {
      ++*count;
      for (long long j = i * i; j < limit; j += i)
        composite[j] = true;
    }
  }
}

int main(void) {
  long long rounds, total = 0;
  scanf("%lld", &rounds);
  for (; rounds > 0; rounds--)
    sieve(&total);
  printf("%lld\n", total);
}
