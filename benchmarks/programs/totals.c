#include <stdio.h>

int main(void) {
  int count, total = 0, number;
  for (scanf("%d", &count); count > 0; count--) {
    scanf("%d", &number);
    total = total / 2 + number;
    printf("%d\n", total);
  }
}
