#include <stdio.h>
#include <stdlib.h>

enum { PRIME = 1000000007 };
static int table[1001][1001];

static int min(int a, int b) { return a < b ? a : b; }

static void makeText(char *text, int length, unsigned seed) {
  for (int i = 0; i < length; i++) {
    seed = seed * 1103515245 + 12345;
    text[i] = 'a' + (seed >> 16) % 4;
  }
}

static int editDistance(char *a, int m, char *b, int n) {
  for (int i = 0; i <= m; i++)
    for (int j = 0; j <= n; j++)
      if (i == 0 || j == 0) {
        table[i][j] = i + j;
      } else {
        int replace = table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
        table[i][j] = min(replace, min(table[i - 1][j], table[i][j - 1]) + 1);
      }
  return table[m][n];
}

static long long countPartitions(int n) {
  long long *ways = calloc(n + 1, sizeof *ways);
  ways[0] = 1;
  for (int part = 1; part <= n; part++)
    for (int sum = part; sum <= n; sum++)
      ways[sum] = (ways[sum] + ways[sum - part]) % PRIME;
  long long result = ways[n];
  free(ways);
  return result;
}

int main(void) {
  int rounds;
  scanf("%d", &rounds);
  long long total = 0;
  for (int round = 0; round < rounds; round++) {
    char a[1000], b[1000];
    makeText(a, 1000, round);
    makeText(b, 1000 - round % 7, -round - 1);
    total += editDistance(a, 1000, b, 1000 - round % 7);
    total += countPartitions(2000 + round);
  }
  printf("%lld\n", total);
}
