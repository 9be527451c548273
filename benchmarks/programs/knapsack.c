#include <stdio.h>
#include <stdlib.h>

typedef struct {
  int weight, value;
} Item;

static int larger(int a, int b) { return a > b ? a : b; }

static int pack(Item **items, int count, int capacity) {
  int *best = calloc(capacity + 1, sizeof *best);
  for (int i = 0; i < count; i++)
    for (int room = capacity; room >= items[i]->weight; room--)
      best[room] = larger(best[room], best[room - items[i]->weight] + items[i]->value);
  return best[capacity];
}

int main(void) {
  int count;
  scanf("%d", &count);
  Item **items = calloc(count, sizeof *items);
  for (int i = 0; i < count; i++) {
    items[i] = malloc(sizeof(Item));
    *items[i] = (Item){i * 7919 % 997 + 1, i * 104729 % 1009};
  }
  printf("%d ", pack(items, count, count * 20));
}
