#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { WINDOW = 1 << 15, HASH_SIZE = 1 << 14, MIN_MATCH = 3, MAX_MATCH = 130, MAX_TRIES = 32 };

static uint32_t seed = 2463534;

static int next_random(int bound) {
  seed = seed * 1103515245 + 12345;
  return (seed >> 8) % bound;
}

static uint8_t *generate(int size) {
  uint8_t *text = malloc(size);
  int at = 0;
  while (at < size) {
    int word = next_random(next_random(2000) + 1) + 1;
    for (int letters = word * 7919; letters > 0 && at < size; letters /= 23)
      text[at++] = 'a' + letters % 23;
    if (at < size)
      text[at++] = ' ';
  }
  return text;
}

static int hash(const uint8_t *text, int at) {
  return ((text[at] << 9) ^ (text[at + 1] << 5) ^ text[at + 2]) & (HASH_SIZE - 1);
}

static int compress(const uint8_t *text, int count, uint8_t *packed) {
  static int head[HASH_SIZE], previous[WINDOW];
  for (int i = 0; i < HASH_SIZE; i++)
    head[i] = -1;
  int size = 0, at = 0;
  while (at < count) {
    int best = 0, distance = 0, limit = count - at < MAX_MATCH ? count - at : MAX_MATCH;
    int from = limit >= MIN_MATCH ? head[hash(text, at)] : -1;
    for (int tries = 0; tries < MAX_TRIES && from >= 0 && at - from < WINDOW; tries++) {
      int length = 0;
      while (length < limit && text[from + length] == text[at + length])
        length++;
      if (length > best) {
        best = length;
        distance = at - from;
      }
      from = previous[from % WINDOW];
    }
    if (best >= MIN_MATCH) {
      packed[size++] = 128 + best - MIN_MATCH;
      packed[size++] = distance >> 8;
      packed[size++] = distance;
    } else {
      best = 1;
      packed[size++] = text[at];
    }
    for (int end = at + best; at < end; at++) {
      if (at + MIN_MATCH <= count) {
        int bucket = hash(text, at);
        previous[at % WINDOW] = head[bucket];
        head[bucket] = at;
      }
    }
  }
  return size;
}

static void expand(const uint8_t *packed, int size, uint8_t *text) {
  int at = 0, next = 0;
  while (next < size) {
    int code = packed[next++];
    if (code < 128) {
      text[at++] = code;
      continue;
    }
    int distance = packed[next] << 8 | packed[next + 1];
    next += 2;
    for (int length = code - 128 + MIN_MATCH; length > 0; length--, at++)
      text[at] = text[at - distance];
  }
}

static uint32_t crc(const uint8_t *text, int count) {
  uint32_t table[256];
  for (int i = 0; i < 256; i++) {
    uint32_t entry = i;
    for (int bit = 0; bit < 8; bit++)
      entry = entry & 1 ? 0xEDB88320 ^ (entry >> 1) : entry >> 1;
    table[i] = entry;
  }
  uint32_t crc = 0xFFFFFFFF;
  for (int i = 0; i < count; i++)
    crc = table[(crc ^ text[i]) & 255] ^ (crc >> 8);
  return ~crc;
}

int main(void) {
  int size;
  scanf("%d", &size);
  uint8_t *text = generate(size), *packed = malloc(size), *restored = malloc(size);
  int packed_size = compress(text, size, packed);
  expand(packed, packed_size, restored);
  printf("%d %u %u\n", packed_size, crc(text, size), crc(restored, size));
}
