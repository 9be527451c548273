#include <stdbool.h>
#include <stdio.h>

static const struct {
  long long down, across;
} steps[8] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
static bool seen[5][8];
static long long width, tours;

static void visit(long long row, long long column, long long left) {
  if (left == 0) {
    tours++;
    return;
  }
  seen[row][column] = true;
  for (int i = 0; i < 8; i++) {
    long long r = row + steps[i].down, c = column + steps[i].across;
    if (r >= 0 && r < 5 && c >= 0 && c < width && !seen[r][c])
      visit(r, c, left - 1);
  }
  seen[row][column] = false;
}

int main(void) {
  scanf("%lld", &width);
  visit(0, 0, 5 * width - 1);
  printf("%lld\n", tours);
}
