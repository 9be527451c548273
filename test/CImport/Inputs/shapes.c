#include "shapes.h"

struct s4 twist_s4(struct s4 s) { return (struct s4){s.a * 2, -s.b, s.c + 100}; }
struct s8 twist_s8(struct s8 s) { return (struct s8){s.n + 1, s.x * 2}; }
struct s12 twist_s12(struct s12 s) { return (struct s12){s.y, -s.n, s.x}; }
struct s16 twist_s16(struct s16 s) { return (struct s16){s.x / 2, s.n * 3}; }
s40 twist_s40(s40 s) { return (s40){s.z, twist_s8(s.inner), s.n - 1, s.y * 4, s.m * 5, s.x}; }

int sum_all(struct s4 a, struct s8 b, struct s12 c, struct s16 d, s40 e, struct s16 f, int g,
            struct s12 h) {
  return a.a + a.b + a.c + b.n + b.x + c.x + c.n + c.y + d.x + d.n + e.x + e.inner.n + e.inner.x +
         e.n + e.y + e.m + e.z + f.x + f.n + g + h.x + h.n + h.y;
}
