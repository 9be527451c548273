#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { DIMENSIONS = 6, GROUPS = 12, STEPS = 40 };
typedef double Point[DIMENSIONS];

static double squaredDistance(Point a, Point b) {
  double sum = 0;
  for (int d = 0; d < DIMENSIONS; d++)
    sum += (a[d] - b[d]) * (a[d] - b[d]);
  return sum;
}

static int nearest(Point point, Point *centres) {
  int best = 0;
  double least = squaredDistance(point, centres[0]);
  for (int g = 1; g < GROUPS; g++) {
    double distance = squaredDistance(point, centres[g]);
    if (distance < least) {
      least = distance;
      best = g;
    }
  }
  return best;
}

static void moveCentres(Point *points, int count, int *group, Point *centres) {
  Point sums[GROUPS] = {0};
  int members[GROUPS] = {0};
  for (int i = 0; i < count; i++) {
    members[group[i]]++;
    for (int d = 0; d < DIMENSIONS; d++)
      sums[group[i]][d] += points[i][d];
  }
  for (int g = 0; g < GROUPS; g++)
    if (members[g] > 0)
      for (int d = 0; d < DIMENSIONS; d++)
        centres[g][d] = sums[g][d] / members[g];
}

int main(void) {
  int count;
  scanf("%d", &count);
  Point *points = malloc(count * sizeof *points);
  unsigned seed = 7;
  for (int i = 0; i < count; i++)
    for (int d = 0; d < DIMENSIONS; d++) {
      seed = seed * 1664525 + 1013904223;
      points[i][d] = (seed >> 12) / 10000.0;
    }
  Point centres[GROUPS] = {0};
  int *group = malloc(count * sizeof *group);
  for (int i = 0; i < count; i++)
    group[i] = i % GROUPS;

  int changes = 0;
  for (int step = 0; step < STEPS; step++) {
    moveCentres(points, count, group, centres);
    for (int i = 0; i < count; i++) {
      int best = nearest(points[i], centres);
      if (best != group[i]) {
        group[i] = best;
        changes++;
      }
    }
  }
  double spread = 0;
  for (int i = 0; i < count; i++)
    spread += sqrt(squaredDistance(points[i], centres[group[i]]));
  printf("%d %lld\n", changes, (long long)spread);
  free(points);
  free(group);
}
