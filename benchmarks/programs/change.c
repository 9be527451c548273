#include <stdio.h>

static struct {
  int ways, longest;
} tally;

static int valueOf(int kind) {
  if (kind == 0) return 1;
  if (kind == 1) return 2;
  if (kind == 2) return 5;
  if (kind == 3) return 10;
  if (kind == 4) return 20;
  return 50;
}

static void pay(int amount, int kind, int coins) {
  if (amount == 0) {
    tally.ways++;
    if (coins > tally.longest)
      tally.longest = coins;
    return;
  }
  if (amount >= valueOf(kind))
    pay(amount - valueOf(kind), kind, coins + 1);
  if (kind > 0)
    pay(amount, kind - 1, coins);
}

int main(void) {
  int amount;
  scanf("%d", &amount);
  pay(amount, 5, 0);
  printf("%d %d\n", tally.ways, tally.longest);
}
