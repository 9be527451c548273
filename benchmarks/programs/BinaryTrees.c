#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
  struct Node *left, *right;
} Node;

static Node *grow(int depth) {
  Node *node = malloc(sizeof *node);
  node->left = depth ? grow(depth - 1) : NULL;
  node->right = depth ? grow(depth - 1) : NULL;
  return node;
}

static int count(Node *node) { return node->left ? 1 + count(node->left) + count(node->right) : 1; }

static void drop(Node *node) {
  if (node->left) {
    drop(node->left);
    drop(node->right);
  }
  free(node);
}

static int growAndCount(int depth) {
  Node *tree = grow(depth);
  int size = count(tree);
  drop(tree);
  return size;
}

int main(void) {
  int maxDepth;
  scanf("%d", &maxDepth);
  printf("%d\n", growAndCount(maxDepth + 1));
  Node *longLived = grow(maxDepth);
  for (int depth = 4; depth <= maxDepth; depth += 4) {
    int total = 0;
    for (int i = 0; i < 1 << (maxDepth - depth + 4); i++)
      total += growAndCount(depth);
    printf("%d\n", total);
  }
  printf("%d\n", count(longLived));
}
