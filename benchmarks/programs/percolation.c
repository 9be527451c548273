#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  int *parent, *weight;
} Sets;

static int next_random(int *state, int bound) {
  *state = 16807 * (*state % 127773) - 2836 * (*state / 127773);
  if (*state <= 0)
    *state += 2147483647;
  return *state % bound;
}

static Sets make_sets(int count) {
  Sets sets = {malloc(count * sizeof(int)), malloc(count * sizeof(int))};
  for (int i = 0; i < count; i++) {
    sets.parent[i] = i;
    sets.weight[i] = 1;
  }
  return sets;
}

static int find(Sets *sets, int site) {
  while (sets->parent[site] != site) {
    sets->parent[site] = sets->parent[sets->parent[site]];
    site = sets->parent[site];
  }
  return site;
}

static void join(Sets *sets, int first, int second) {
  int a = find(sets, first), b = find(sets, second);
  if (a == b)
    return;
  if (sets->weight[a] < sets->weight[b]) {
    sets->parent[a] = b;
    sets->weight[b] += sets->weight[a];
  } else {
    sets->parent[b] = a;
    sets->weight[a] += sets->weight[b];
  }
}

static int count_open_sites(int side, int *state) {
  int top = side * side, bottom = top + 1, count = 0;
  Sets sets = make_sets(top + 2);
  bool *open = calloc(top, sizeof(bool));
  while (find(&sets, top) != find(&sets, bottom)) {
    int row = next_random(state, side), column = next_random(state, side);
    int site = row * side + column;
    if (open[site])
      continue;
    open[site] = true;
    count++;
    if (row == 0)
      join(&sets, site, top);
    else if (open[site - side])
      join(&sets, site, site - side);
    if (row == side - 1)
      join(&sets, site, bottom);
    else if (open[site + side])
      join(&sets, site, site + side);
    if (column > 0 && open[site - 1])
      join(&sets, site, site - 1);
    if (column < side - 1 && open[site + 1])
      join(&sets, site, site + 1);
  }
  free(open);
  free(sets.parent);
  free(sets.weight);
  return count;
}

int main(void) {
  int trials, state = 2027, total = 0;
  scanf("%d", &trials);
  for (int i = 0; i < trials; i++)
    total += count_open_sites(200, &state);
  printf("%d\n", total);
}
