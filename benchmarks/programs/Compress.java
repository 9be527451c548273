import java.util.Scanner;

/** Compresses generated text with LZ77 and hash chains, expands it again and takes its CRC-32. */
public class Compress {
    static final int WINDOW = 1 << 15, HASH_SIZE = 1 << 14;
    static final int MIN_MATCH = 3, MAX_MATCH = 130, MAX_TRIES = 32;

    static int seed = 2463534;

    static int random(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }

    static byte[] generate(int size) {
        byte[] text = new byte[size];
        int at = 0;
        while (at < size) {
            int word = random(random(2000) + 1) + 1;
            for (int letters = word * 7919; letters > 0 && at < size; letters /= 23)
                text[at++] = (byte) ('a' + letters % 23);
            if (at < size)
                text[at++] = ' ';
        }
        return text;
    }

    static int hash(byte[] text, int at) {
        return ((text[at] << 9) ^ (text[at + 1] << 5) ^ text[at + 2]) & (HASH_SIZE - 1);
    }

    /** A byte below 128 stands for itself. Any other gives a length, and a distance follows. */
    static int compress(byte[] text, byte[] packed) {
        int[] head = new int[HASH_SIZE], previous = new int[WINDOW];
        for (int i = 0; i < HASH_SIZE; i++)
            head[i] = -1;
        int size = 0, at = 0;
        while (at < text.length) {
            int best = 0, distance = 0, limit = Math.min(MAX_MATCH, text.length - at);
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
                packed[size++] = (byte) (128 + best - MIN_MATCH);
                packed[size++] = (byte) (distance >> 8);
                packed[size++] = (byte) distance;
            } else {
                best = 1;
                packed[size++] = text[at];
            }
            for (int end = at + best; at < end; at++) {
                if (at + MIN_MATCH <= text.length) {
                    int bucket = hash(text, at);
                    previous[at % WINDOW] = head[bucket];
                    head[bucket] = at;
                }
            }
        }
        return size;
    }

    static void expand(byte[] packed, int size, byte[] text) {
        int at = 0, next = 0;
        while (next < size) {
            int code = packed[next++] & 255;
            if (code < 128) {
                text[at++] = (byte) code;
                continue;
            }
            int distance = (packed[next] & 255) << 8 | packed[next + 1] & 255;
            next += 2;
            for (int length = code - 128 + MIN_MATCH; length > 0; length--, at++)
                text[at] = text[at - distance];
        }
    }

    static long crc(byte[] text) {
        int[] table = new int[256];
        for (int i = 0; i < 256; i++) {
            int entry = i;
            for (int bit = 0; bit < 8; bit++)
                entry = (entry & 1) != 0 ? 0xEDB88320 ^ (entry >>> 1) : entry >>> 1;
            table[i] = entry;
        }
        int crc = -1;
        for (byte b : text)
            crc = table[(crc ^ b) & 255] ^ (crc >>> 8);
        return ~crc & 0xFFFFFFFFL;
    }

    public static void main(String[] args) {
        int size = new Scanner(System.in).nextInt();
        byte[] text = generate(size), packed = new byte[size], restored = new byte[size];
        int packedSize = compress(text, packed);
        expand(packed, packedSize, restored);
        System.out.println(packedSize + " " + crc(text) + " " + crc(restored));
    }
}
