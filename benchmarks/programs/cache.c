#include <stdbool.h>
#include <stdio.h>

enum { SETS = 64, WAYS = 4, LINE_SIZE = 32 };

typedef struct {
  bool valid, dirty;
  long long tag, used;
} Line;

static Line cache[SETS][WAYS];
static long long now, misses, writeBacks;

static void touch(Line *set, long long tag, bool writing) {
  long long way = 0, oldest = 0;
  while (way < WAYS && !(set[way].valid && set[way].tag == tag)) {
    if (set[way].used < set[oldest].used)
      oldest = way;
    way++;
  }
  if (way == WAYS) {
    misses++;
    if (set[oldest].dirty)
      writeBacks++;
    set[oldest] = (Line){true, writing, tag, now};
  } else {
    set[way].used = now;
    if (writing)
      set[way].dirty = true;
  }
}

static void accessMemory(long long address, bool writing) {
  long long block = address / LINE_SIZE;
  now++;
  touch(cache[block % SETS], block / SETS, writing);
}

int main(void) {
  long long steps, seed = 1;
  scanf("%lld", &steps);
  for (long long i = 0; i < steps; i++) {
    seed = seed * 48271 % 2147483647;
    accessMemory(1000000 + i * 8 % 400000, i % 5 == 0);
    accessMemory(50000 + seed % 6000, false);
    accessMemory(9000000 - seed % 40 * 8, true);
  }
  printf("%lld %lld\n", misses, writeBacks);
}
