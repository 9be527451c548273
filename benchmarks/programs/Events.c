#include <stdio.h>
#include <stdlib.h>

enum { COUNTERS = 200 };

typedef struct Event {
  void (*happen)(struct Event *);
  long long time;
  int counter;
  struct Event *left, *right;
} Event;

static int waiting[COUNTERS];
static Event *agenda;
static long long served, longest;
static unsigned seed = 7;

static int randomBelow(int bound) {
  seed = seed * 1103515245 + 12345;
  return (seed >> 8) % bound;
}

static Event *meld(Event *a, Event *b) {
  if (!a) return b;
  if (!b) return a;
  if (b->time < a->time) return meld(b, a);
  Event *melded = meld(a->right, b);
  a->right = a->left;
  a->left = melded;
  return a;
}

static void schedule(void (*happen)(Event *), long long when, int where) {
  Event *made = malloc(sizeof *made);
  *made = (Event){happen, when, where, NULL, NULL};
  agenda = meld(agenda, made);
}

static void service(Event *), departure(Event *);

static void arrival(Event *e) {
  if (waiting[e->counter] > longest)
    longest = waiting[e->counter];
  if (waiting[e->counter]++ == 0)
    schedule(service, e->time + 1, e->counter);
}

static void service(Event *e) { schedule(departure, e->time + randomBelow(100), e->counter); }

static void departure(Event *e) {
  served++;
  if (--waiting[e->counter] > 0)
    schedule(service, e->time + 1, e->counter);
  int delay = randomBelow(50);
  schedule(arrival, e->time + delay, randomBelow(COUNTERS));
}

int main(void) {
  int count;
  scanf("%d", &count);
  for (int i = 0; i < 2 * COUNTERS; i++)
    schedule(arrival, i, i / 2);
  while (served < count) {
    Event *next = agenda;
    agenda = meld(next->left, next->right);
    next->happen(next);
    free(next);
  }
  printf("%lld %lld\n", agenda->time, longest);
}
