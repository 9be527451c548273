import java.util.*;
import java.util.stream.*;

/** Parses lines of marks, groups them by course and by student, and formats a ranking. */
public class Grades {
    record Mark(String student, String course, int points) {
        static Mark parse(String line) {
            String[] fields = line.split(",");
            return new Mark(fields[0], fields[1].trim(), Integer.parseInt(fields[2].trim()));
        }
    }

    static String report(List<Mark> marks) {
        Map<String, Double> means = marks.stream().collect(
            Collectors.groupingBy(Mark::course, Collectors.averagingInt(Mark::points)));
        Map<String, Integer> above = new TreeMap<>();
        for (Mark mark : marks)
            if (mark.points() > means.get(mark.course()))
                above.merge(mark.student(), mark.points(), Integer::sum);
        return above.entrySet().stream()
            .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
            .limit(100)
            .map(entry -> String.format("%-12s %5d", entry.getKey(), entry.getValue()))
            .collect(Collectors.joining("\n"));
    }

    public static void main(String[] args) {
        int terms = new Scanner(System.in).nextInt(), checksum = 0;
        Random random = new Random(5);
        for (int term = 0; term < terms; term++) {
            List<Mark> marks = new ArrayList<>();
            for (int i = 0; i < 20_000; i++)
                marks.add(Mark.parse("s" + random.nextInt(3000) + ", CS" + random.nextInt(40) + ", "
                                     + random.nextInt(101)));
            checksum = checksum * 31 + report(marks).hashCode();
        }
        System.out.println(checksum);
    }
}
