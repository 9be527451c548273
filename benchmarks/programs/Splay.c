#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
  int key;
  int *payload;
  struct Node *left, *right;
} Node;

static Node *root;

static Node *make(int key) {
  Node *node = malloc(sizeof *node);
  *node = (Node){key, malloc(3 * sizeof(int))};
  for (int i = 0; i < 3; i++)
    node->payload[i] = key >> 8 * i;
  return node;
}

static void splay(int key) {
  Node header = {0}, *smaller = &header, *larger = &header, *node = root;
  while (key != node->key) {
    if (key < node->key) {
      if (node->left && key < node->left->key) {
        Node *child = node->left;
        node->left = child->right;
        child->right = node;
        node = child;
      }
      if (!node->left)
        break;
      larger->left = node;
      larger = node;
      node = node->left;
    } else {
      if (node->right && key > node->right->key) {
        Node *child = node->right;
        node->right = child->left;
        child->left = node;
        node = child;
      }
      if (!node->right)
        break;
      smaller->right = node;
      smaller = node;
      node = node->right;
    }
  }
  smaller->right = node->left;
  larger->left = node->right;
  node->left = header.right;
  node->right = header.left;
  root = node;
}

static void insert(int key) {
  splay(key);
  Node *node = make(key);
  if (key < root->key) {
    node->left = root->left;
    node->right = root;
    root->left = NULL;
  } else {
    node->right = root->right;
    node->left = root;
    root->right = NULL;
  }
  root = node;
}

static int removeKey(int key) {
  splay(key);
  Node *removed = root;
  if (!removed->left) {
    root = removed->right;
  } else {
    root = removed->left;
    splay(key);
    root->right = removed->right;
  }
  int result = removed->payload[1];
  free(removed->payload);
  free(removed);
  return result;
}

static int keyAt(unsigned index) { return (int)(index * 0x2545F491); }

int main(void) {
  int size;
  scanf("%d", &size);
  root = make(0);
  unsigned sum = 0;
  for (int i = 1; i <= 10 * size; i++) {
    insert(keyAt(i));
    if (i > size)
      sum += removeKey(keyAt(i - size));
  }
  printf("%d\n", (int)sum);
}
