#include <stdio.h>

static long long numbers[4000000];

static void swap(long long *a, long long *b) {
  long long old = *a;
  *a = *b;
  *b = old;
}

static void sortRange(long long *items, long long low, long long high) {
  long long pivot = items[(low + high) / 2], i = low, j = high;
  while (i <= j) {
    while (items[i] < pivot)
      i++;
    while (items[j] > pivot)
      j--;
    if (i <= j)
      swap(&items[i++], &items[j--]);
  }
  if (low < j)
    sortRange(items, low, j);
  if (i < high)
    sortRange(items, i, high);
}

int main(void) {
  long long count, seed = 1;
  scanf("%lld", &count);
  for (long long i = 0; i < count; i++)
    numbers[i] = seed = seed * 48271 % 2147483647;
  sortRange(numbers, 0, count - 1);
  for (long long i = 0; i < count; i++)
    seed = (seed * 31 + numbers[i]) % 1000000007;
  printf("%lld\n", seed);
}
