// One of each kind of declaration that can be imported.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum colour { RED, GREEN = 5, BLUE };
typedef enum { DOWN = -1, UP = 1 } direction;
#define SHIFTED (1 << BLUE)
#define SIZE_OF_GRID sizeof(struct grid)
#define LETTER 'x'
#define RENAMED sum_pair
#define ORIGIN ((struct pair){3, 4})

typedef int32_t row[3];
struct grid {
  row rows[2];
  bool filled;
  char label[4];
};
struct pair {
  int first_one, second_one;
};
union word {
  uint32_t whole;
  uint16_t halves[2];
  uint8_t bytes[4];
};
struct tagged {
  int type;
  union {
    int64_t wide;
    struct {
      int16_t low, high;
    };
  };
  unsigned flag : 1;
};
struct __attribute__((packed)) packed {
  int8_t lead;
  int32_t value;
  int64_t last;
};
struct __attribute__((aligned(64))) aligned {
  int value;
};
struct node {
  struct node *next;
  int value;
};
struct clash {
  int a_b, aB;
};

static int calls;
static inline int count_calls(void) { return ++calls; }
static inline int sum_pair(struct pair p) { return p.first_one + p.second_one; }
static inline int first_of(const struct pair *p) { return p->first_one; }
static inline bool is_odd(int n) { return n & 1; }
static inline char next_char(char c) { return c + 1; }
static inline int code_of(char c) { return c; }
static inline direction reverse(direction d) { return -d; }
static inline int sum(const int *numbers, size_t count) {
  return count ? *numbers + sum(numbers + 1, count - 1) : 0;
}
static inline int sum_grid(struct grid g) { return sum(g.rows[0], 3) + sum(g.rows[1], 3); }
static inline int64_t sum_packed(struct packed p) { return p.lead + p.value + p.last; }
static inline int misalignment(void *p) { return (uintptr_t)p % 64; }
static inline struct node *address_of(struct node *n) { return n; }
static inline int length(const struct node *n) { return n ? 1 + length(n->next) : 0; }
static inline void swap_shorts(short *a, short *b) {
  short t = *a;
  *a = *b;
  *b = t;
}
static inline int end(void) { return 99; }
static inline int hidden(void) { return 1; }
static inline int chr(int n) { return n; }
int never_defined(void);
static inline int never_called(void) { return never_defined(); }
