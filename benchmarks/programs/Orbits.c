#include <math.h>
#include <stdio.h>

typedef struct {
  double x, y, vx, vy, mass;
} Body;

static void advance(Body *bodies, int count, double time) {
  for (Body *a = bodies; a < bodies + count; a++) {
    for (Body *b = a + 1; b < bodies + count; b++) {
      double dx = a->x - b->x, dy = a->y - b->y;
      double squared = dx * dx + dy * dy + 0.01;
      double pull = time / (squared * sqrt(squared));
      a->vx -= dx * b->mass * pull;
      a->vy -= dy * b->mass * pull;
      b->vx += dx * a->mass * pull;
      b->vy += dy * a->mass * pull;
    }
  }
  for (Body *body = bodies; body < bodies + count; body++) {
    body->x += time * body->vx;
    body->y += time * body->vy;
  }
}

int main(void) {
  int steps;
  scanf("%d", &steps);
  Body bodies[5];
  for (int i = 0; i < 5; i++)
    bodies[i] = (Body){i * i, 0, 0, i == 0 ? 0 : 1.0 / i, i == 0 ? 1 : 0.0001};
  for (int i = 0; i < steps; i++)
    advance(bodies, 5, 0.001);
  printf("%lld\n", (long long)(bodies[4].x * 1e6));
}
