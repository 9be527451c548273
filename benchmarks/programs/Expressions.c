#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
  unsigned (*evaluate)(struct Node *, unsigned);
  unsigned value;
  struct Node *left, *right;
} Node;

static unsigned variable(Node *node, unsigned x) { return x; }
static unsigned constant(Node *node, unsigned x) { return node->value; }

static unsigned sum(Node *node, unsigned x) {
  return node->left->evaluate(node->left, x) + node->right->evaluate(node->right, x);
}

static unsigned product(Node *node, unsigned x) {
  return node->left->evaluate(node->left, x) * node->right->evaluate(node->right, x);
}

static Node *grow(int depth, int key) {
  Node *node = malloc(sizeof *node);
  if (depth == 0)
    *node = (Node){key % 3 == 0 ? variable : constant, key};
  else
    *node = (Node){key % 5 < 3 ? sum : product, 0, grow(depth - 1, key * 2),
                   grow(depth - 1, key * 2 + 1)};
  return node;
}

int main(void) {
  int rounds;
  scanf("%d", &rounds);
  Node *tree = grow(8, 1);
  unsigned total = 0;
  for (int x = 0; x < rounds; x++)
    total += tree->evaluate(tree, x);
  printf("%d\n", (int)total);
}
