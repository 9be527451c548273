// What cannot be imported. None of it is an error until it is used.
#include <setjmp.h>
#include <stdio.h>

#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define EMPTY
#define A_TYPE unsigned long
#define UNBALANCED (1 + ))
#define STATEMENT                                                                                  \
  do {                                                                                             \
  } while (0)
#define FINE (40 + 2)

struct flags {
  unsigned ready : 1;
  int count;
  long double precise;
  char rest[];
};
struct point {
  int x, y;
};
struct __attribute__((packed)) tight {
  char lead;
  struct point corner;
};
struct __attribute__((aligned(16))) wide {
  int value;
};
struct opaque;

long double precise(void);
void take_opaque(struct opaque value);
struct opaque *make_opaque(void);
double half(double x);
float halff(float x);
void fill(int *numbers);
void move(struct point *p);
void scribble(char *text);
const char *label(void);
int count(void);
