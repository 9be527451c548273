#include <stdbool.h>
#include <stdio.h>

enum { base = 10000 };
typedef long long Number[20000];
static long long size;

static void divide(const Number from, Number to, long long divisor) {
  long long rest = 0;
  for (long long i = 0; i < size; i++) {
    rest = rest * base + from[i];
    to[i] = rest / divisor;
    rest %= divisor;
  }
}

static void add(Number sum, const Number term, long long sign) {
  long long carry = 0;
  for (long long i = size - 1; i >= 0; i--) {
    long long digit = sum[i] + sign * term[i] + carry;
    carry = digit < 0 ? -1 : digit >= base ? 1 : 0;
    sum[i] = digit - carry * base;
  }
}

static bool is_zero(const Number number, long long from) {
  return from == size || (number[from] == 0 && is_zero(number, from + 1));
}

static void add_arctangent(Number sum, long long factor, long long inverse, long long sign) {
  Number power = {factor}, term;
  divide(power, power, inverse);
  for (long long n = 1; !is_zero(power, 0); n += 2, sign = -sign) {
    divide(power, term, n);
    add(sum, term, sign);
    divide(power, power, inverse * inverse);
  }
}

int main(void) {
  static Number pi;
  scanf("%lld", &size);
  add_arctangent(pi, 16, 5, 1);
  add_arctangent(pi, 4, 239, -1);
  long long checksum = 0;
  for (long long i = 0; i < size; i++)
    checksum = (checksum * 31 + pi[i]) % 1000003;
  printf("%lld.%lld %lld\n", pi[0], pi[1], checksum);
}
