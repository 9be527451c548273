#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
  long long weight;
  int symbol;
  struct Node *zero, *one;
} Node;

static int codes[64], lengths[64];

static Node *takeLightest(Node **forest) {
  int best = -1;
  for (int i = 0; i < 128; i++)
    if (forest[i] && (best < 0 || forest[i]->weight < forest[best]->weight))
      best = i;
  Node *lightest = forest[best];
  forest[best] = NULL;
  return lightest;
}

static Node *buildTree(signed char *text, int size) {
  Node *forest[128] = {0};
  for (int i = 0; i < 64; i++) {
    forest[i] = calloc(1, sizeof(Node));
    forest[i]->symbol = i;
  }
  for (int i = 0; i < size; i++)
    forest[text[i]]->weight++;
  for (int i = 64; i < 127; i++) {
    Node *parent = calloc(1, sizeof(Node));
    parent->zero = takeLightest(forest);
    parent->one = takeLightest(forest);
    parent->weight = parent->zero->weight + parent->one->weight;
    forest[i] = parent;
  }
  return forest[126];
}

static void assign(Node *node, int code, int length) {
  if (!node->zero) {
    codes[node->symbol] = code;
    lengths[node->symbol] = length;
  } else {
    assign(node->zero, code << 1, length + 1);
    assign(node->one, code << 1 | 1, length + 1);
  }
}

int main(void) {
  int size;
  scanf("%d", &size);
  signed char *text = malloc(size), *packed = calloc(size, 1);
  unsigned seed = 1, checksum = 0;
  for (int i = 0; i < size; i++) {
    seed = seed * 1664525 + 1013904223;
    text[i] = (seed >> 26) * (seed >> 16 & 255) / 255;
  }
  Node *root = buildTree(text, size), *node = root;
  assign(root, 0, 0);

  int bits = 0;
  for (int i = 0; i < size; i++) {
    int symbol = text[i];
    for (int k = lengths[symbol] - 1; k >= 0; k--, bits++)
      packed[bits >> 3] |= (codes[symbol] >> k & 1) << (bits & 7);
  }

  for (int at = 0; at < bits; at++) {
    node = (packed[at >> 3] >> (at & 7) & 1) == 0 ? node->zero : node->one;
    if (!node->zero) {
      checksum = checksum * 31 + node->symbol;
      node = root;
    }
  }
  printf("%d %d\n", bits, (int)checksum);
}
