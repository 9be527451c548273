#include <stdio.h>
#include <stdlib.h>

static void shorten(int **distance, int size) {
  for (int k = 0; k < size; k++)
    for (int i = 0; i < size; i++)
      for (int j = 0; j < size; j++)
        if (distance[i][k] + distance[k][j] < distance[i][j])
          distance[i][j] = distance[i][k] + distance[k][j];
}

int main(void) {
  int size, seed = 1, total = 0;
  scanf("%d", &size);
  int **distance = calloc(size, sizeof *distance);
  for (int i = 0; i < size; i++) {
    distance[i] = calloc(size, sizeof **distance);
    for (int j = 0; j < size; j++) {
      seed = (seed * 75 + 74) % 65537;
      distance[i][j] = seed + 1;
    }
  }
  shorten(distance, size);
  for (int i = 0; i < size; i++)
    for (int j = 0; j < size; j++)
      total += distance[i][j];
  printf("%d ", total);
}
