#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { PRICES = 2000, TRADERS = 500 };

typedef struct Order {
  int trader, expires, quantity;
  struct Order *next;
} Order;

typedef struct {
  Order *first, *last;
} Level;

typedef struct {
  Level levels[PRICES];
  int direction, best;
} Side;

static Side bids, offers;
static long long cash[TRADERS], trades, volume;
static uint64_t seed = 88172645463325252;

static int min(int a, int b) { return a < b ? a : b; }
static int max(int a, int b) { return a > b ? a : b; }

static int next_random(int bound) {
  seed ^= seed << 13;
  seed ^= seed >> 7;
  seed ^= seed << 17;
  return (int)(seed >> 33) % bound;
}

static void add(Side *side, Order *order, int price) {
  Level *level = &side->levels[price];
  if (!level->first)
    level->first = order;
  else
    level->last->next = order;
  level->last = order;
  if ((price - side->best) * side->direction < 0)
    side->best = price;
}

static void submit(Order *order, int price, Side *own, Side *other, int now) {
  while (order->quantity > 0 && (price - other->best) * other->direction >= 0) {
    Level *level = &other->levels[other->best];
    Order *waiting = level->first;
    if (!waiting) {
      other->best += other->direction;
    } else if (waiting->quantity == 0 || waiting->expires < now) {
      level->first = waiting->next;
      free(waiting);
    } else {
      int quantity = min(order->quantity, waiting->quantity);
      long long amount = (long long)quantity * other->best * other->direction;
      cash[order->trader] -= amount;
      cash[waiting->trader] += amount;
      order->quantity -= quantity;
      waiting->quantity -= quantity;
      volume += quantity;
      trades++;
    }
  }
  if (order->quantity > 0)
    add(own, order, price);
  else
    free(order);
}

static void run(int orders) {
  int middle = PRICES / 2;
  for (int now = 0; now < orders; now++) {
    if (now % 64 == 0)
      middle = max(100, min(PRICES - 100, middle + next_random(3) - 1));
    int trader = next_random(TRADERS), quantity = 1 + next_random(100), life = next_random(100000);
    Order *order = malloc(sizeof *order);
    *order = (Order){.trader = trader, .expires = now + life, .quantity = quantity};
    int patience = next_random(40) - 15;
    if (next_random(2) == 0)
      submit(order, middle - patience, &bids, &offers, now);
    else
      submit(order, middle + patience, &offers, &bids, now);
  }
}

int main(void) {
  int orders;
  scanf("%d", &orders);
  bids.direction = -1;
  offers.direction = 1;
  offers.best = PRICES - 1;
  run(orders);
  long long richest = 0;
  for (int i = 0; i < TRADERS; i++)
    if (cash[i] > richest)
      richest = cash[i];
  printf("%lld %lld %lld\n", trades, volume, richest);
}
