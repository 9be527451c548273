#include <math.h>
#include <stdio.h>

typedef struct { double x, y, z; } Vector;
typedef struct { Vector centre; double radius; } Sphere;

static Vector plus(Vector a, Vector b) { return (Vector){a.x + b.x, a.y + b.y, a.z + b.z}; }
static Vector minus(Vector a, Vector b) { return (Vector){a.x - b.x, a.y - b.y, a.z - b.z}; }
static Vector times(Vector a, double k) { return (Vector){a.x * k, a.y * k, a.z * k}; }
static double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static Vector unit(Vector a) { return times(a, 1 / sqrt(dot(a, a))); }

static double distance(Sphere *sphere, Vector origin, Vector direction) {
  Vector offset = minus(sphere->centre, origin);
  double along = dot(offset, direction);
  double square = along * along - dot(offset, offset) + sphere->radius * sphere->radius;
  return square < 0 ? -1 : along - sqrt(square);
}

static Vector trace(Sphere *scene, int count, Vector origin, Vector direction, int depth) {
  Sphere *nearest = NULL;
  double best = 1e9;
  for (Sphere *sphere = scene; sphere != scene + count; sphere++) {
    double d = distance(sphere, origin, direction);
    if (d > 1e-6 && d < best) {
      best = d;
      nearest = sphere;
    }
  }
  if (!nearest || depth == 0)
    return plus(direction, (Vector){1, 1, 1});
  Vector point = plus(origin, times(direction, best));
  Vector normal = unit(minus(point, nearest->centre));
  Vector mirrored = minus(direction, times(normal, 2 * dot(direction, normal)));
  return plus(times(trace(scene, count, point, mirrored, depth - 1), 0.75), times(normal, 0.125));
}

int main(void) {
  int size;
  scanf("%d", &size);
  Sphere scene[9];
  for (int i = 0; i < 9; i++)
    scene[i] = (Sphere){{i % 3 * 2 - 2, i / 3 * 2 - 2, 6 + i % 2}, 0.95};
  Vector eye = {0, 0, 0}, sum = eye;
  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++)
      sum = plus(sum, trace(scene, 9, eye, unit((Vector){x - size / 2, y - size / 2, size}), 5));
  printf("%lld\n", (long long)(sum.x + sum.y + sum.z));
}
