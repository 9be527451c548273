// Structs of each size that the two ABIs pass differently. Each `twist` changes every field.
#pragma once

struct s4 {
  short a;
  signed char b;
  unsigned char c;
};
struct s8 {
  int n;
  float x;
};
struct s12 {
  float x;
  int n;
  float y;
};
struct s16 {
  double x;
  long long n;
};
typedef struct {
  double x;
  struct s8 inner;
  long long n;
  float y;
  int m;
  double z;
} s40;

_Static_assert(sizeof(struct s4) == 4 && sizeof(struct s8) == 8 && sizeof(struct s12) == 12 &&
                   sizeof(struct s16) == 16 && sizeof(s40) == 40,
               "the sizes are as named");

struct s4 twist_s4(struct s4 s);
struct s8 twist_s8(struct s8 s);
struct s12 twist_s12(struct s12 s);
struct s16 twist_s16(struct s16 s);
s40 twist_s40(s40 s);

// More than the registers of x86-64 can hold.
int sum_all(struct s4 a, struct s8 b, struct s12 c, struct s16 d, s40 e, struct s16 f, int g,
            struct s12 h);
