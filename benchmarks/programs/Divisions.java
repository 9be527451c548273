import java.util.*;

/** Compute-bound: counts primes by trial division. The argument is the number of threads. */
public class Divisions {
    static final int BLOCK_SIZE = 1000;

    static boolean isPrime(int number) {
        for (int divisor = 2; divisor * divisor <= number; divisor++)
            if (number % divisor == 0)
                return false;
        return number > 1;
    }

    static int countPrimes(int firstBlock, int stride, int blockCount) {
        int primeCount = 0;
        for (int block = firstBlock; block < blockCount; block += stride)
            for (int number = block * BLOCK_SIZE; number < (block + 1) * BLOCK_SIZE; number++)
                if (isPrime(number))
                    primeCount++;
        return primeCount;
    }

    public static void main(String[] args) throws InterruptedException {
        int blockCount = new Scanner(System.in).nextInt();
        Thread[] threads = new Thread[Integer.parseInt(args[0])];
        int[] primeCounts = new int[threads.length];
        for (int i = 0; i < threads.length; i++) {
            int index = i;
            threads[i] = new Thread(
                () -> primeCounts[index] = countPrimes(index, threads.length, blockCount));
            threads[i].start();
        }
        for (Thread thread : threads)
            thread.join();
        System.out.println(Arrays.stream(primeCounts).sum());
    }
}
