#include <stdio.h>

typedef struct {
  long long x, y;
} Vector;

typedef struct {
  Vector position, speed;
} Particle;

static Particle particles[1000];

static Vector add(Vector a, Vector b) { return (Vector){a.x + b.x, a.y + b.y}; }

static long long bounce(long long position, long long speed) {
  return position < 0 || position > 100000 ? -speed : speed;
}

static Particle move(Particle p) {
  Vector next = add(p.position, p.speed);
  return (Particle){next, {bounce(next.x, p.speed.x), bounce(next.y, p.speed.y)}};
}

int main(void) {
  long long steps;
  scanf("%lld", &steps);
  for (long long i = 0; i < 1000; i++)
    particles[i] = (Particle){{i * 97, i * 89}, {i % 31, i % 37 - 18}};
  for (; steps > 0; steps--)
    for (long long i = 0; i < 1000; i++)
      particles[i] = move(particles[i]);
  Vector total = {0, 0};
  for (long long i = 0; i < 1000; i++)
    total = add(total, particles[i].position);
  printf("%lld %lld\n", total.x, total.y);
}
