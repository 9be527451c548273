#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Strategy Strategy;

typedef struct {
  bool (*cooperates)(Strategy *self);
  void (*observe)(Strategy *self, bool mine, bool theirs);
} Methods;

struct Strategy {
  const Methods *methods;
  union {
    bool last, agreed;
    int patience, balance;
  };
};

static bool cheatCooperates(Strategy *self) { return false; }
static void cheatObserve(Strategy *self, bool mine, bool theirs) {}
static const Methods cheat = {cheatCooperates, cheatObserve};

static bool titForTatCooperates(Strategy *self) { return self->last; }
static void titForTatObserve(Strategy *self, bool mine, bool theirs) { self->last = theirs; }
static const Methods titForTat = {titForTatCooperates, titForTatObserve};

static bool pavlovCooperates(Strategy *self) { return self->agreed; }
static void pavlovObserve(Strategy *self, bool mine, bool theirs) { self->agreed = mine == theirs; }
static const Methods pavlov = {pavlovCooperates, pavlovObserve};

static bool grudgerCooperates(Strategy *self) { return self->patience > 0; }
static void grudgerObserve(Strategy *self, bool mine, bool theirs) {
  if (!theirs)
    self->patience--;
}
static const Methods grudger = {grudgerCooperates, grudgerObserve};

static bool majorityCooperates(Strategy *self) { return self->balance >= 0; }
static void majorityObserve(Strategy *self, bool mine, bool theirs) {
  self->balance += theirs ? 1 : -1;
}
static const Methods majority = {majorityCooperates, majorityObserve};

static unsigned seed = 1;

static int randomBelow(int bound) {
  seed = seed * 1103515245 + 12345;
  return (seed >> 16) % bound;
}

static Strategy *create(int kind) {
  static const Strategy initial[5] = {{&cheat},
                                      {&titForTat, .last = true},
                                      {&pavlov, .agreed = true},
                                      {&grudger, .patience = 3},
                                      {&majority, .balance = 0}};
  Strategy *made = malloc(sizeof *made);
  *made = initial[kind];
  return made;
}

static bool move(Strategy *player) {
  bool intended = player->methods->cooperates(player);
  return randomBelow(100) < 3 ? !intended : intended;
}

static int payoff(bool mine, bool theirs) { return mine ? (theirs ? 3 : 0) : (theirs ? 5 : 1); }

int main(void) {
  int matches;
  scanf("%d", &matches);
  long long scores[5] = {0};
  for (int match = 0; match < matches; match++) {
    int home = randomBelow(5), away = randomBelow(5), rounds = 20 + randomBelow(60);
    Strategy *first = create(home), *second = create(away);
    for (int round = 0; round < rounds; round++) {
      bool a = move(first), b = move(second);
      scores[home] += payoff(a, b);
      scores[away] += payoff(b, a);
      first->methods->observe(first, a, b);
      second->methods->observe(second, b, a);
    }
    free(first);
    free(second);
  }
  for (int kind = 0; kind < 5; kind++)
    printf("%lld\n", scores[kind]);
}
