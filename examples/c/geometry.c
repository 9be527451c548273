#include "geometry.h"

#include <math.h>

struct point midpoint(struct point a, struct point b) {
  return (struct point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

double area(const double *xs, const double *ys, int count) {
  double twice = 0;
  for (int i = 0, last = count - 1; i < count; last = i++)
    twice += xs[last] * ys[i] - xs[i] * ys[last];
  return fabs(twice) / 2;
}
