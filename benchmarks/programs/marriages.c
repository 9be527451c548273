#include <stdio.h>
#include <stdlib.h>

typedef struct {
  int *liking;
  int proposals, partner;
} Person;

static int roll(unsigned *seed, int sides) {
  *seed = *seed * 1103515245 + 12345;
  return ((int)*seed / 65536 + 32768) % sides;
}

static Person *person(unsigned *seed, int count) {
  Person *made = malloc(sizeof *made);
  *made = (Person){calloc(count, sizeof(int)), 0, -1};
  for (int i = 0; i < count; i++) {
    int other = roll(seed, i + 1);
    made->liking[i] = made->liking[other];
    made->liking[other] = i;
  }
  return made;
}

static void freePeople(Person **people, int count) {
  for (int i = 0; i < count; i++) {
    free(people[i]->liking);
    free(people[i]);
  }
  free(people);
}

static void court(Person **men, Person **women, int suitor) {
  while (suitor >= 0) {
    Person *man = men[suitor];
    int choice = man->liking[man->proposals++];
    Person *woman = women[choice];
    int rival = woman->partner;
    if (rival < 0 || woman->liking[suitor] < woman->liking[rival]) {
      woman->partner = suitor;
      man->partner = choice;
      suitor = rival;
    }
  }
}

int main(void) {
  int villages, count = 200, proposals = 0, regret = 0;
  scanf("%d", &villages);
  unsigned seed = 1;
  for (int village = 0; village < villages; village++) {
    Person **men = malloc(count * sizeof *men), **women = malloc(count * sizeof *women);
    for (int i = 0; i < count; i++) {
      men[i] = person(&seed, count);
      women[i] = person(&seed, count);
    }
    for (int i = 0; i < count; i++)
      court(men, women, i);
    for (int i = 0; i < count; i++) {
      proposals += men[i]->proposals;
      regret += women[men[i]->partner]->liking[i];
    }
    freePeople(men, count);
    freePeople(women, count);
  }
  printf("%d %d \n", proposals, regret);
}
