import java.util.Scanner;

public class ReadIntegers {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long total = 0;
        while (in.hasNextInt()) {
            total += in.nextInt();
        }
        System.out.println(total);
    }
}
