import java.util.*;
import java.util.concurrent.*;

/** Three stages, joined by blocking queues, generate log lines, parse them and total them. */
public class Pipeline {
    record Request(String path, int status, int byteCount) {}

    static final String LAST_LINE = "";
    static final Request LAST_REQUEST = new Request("", 0, 0);

    static void generateLines(int lineCount, BlockingQueue<String> lines) {
        Random random = new Random(1);
        try {
            for (int i = 0; i < lineCount; i++) {
                int status = random.nextInt(50) == 0 ? 500 : 200;
                lines.put("GET /items/" + random.nextInt(300) + " " + status + " " +
                          random.nextInt(9000));
            }
            lines.put(LAST_LINE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    static void parseLines(BlockingQueue<String> lines, BlockingQueue<Request> requests) {
        try {
            for (String line = lines.take(); !line.equals(LAST_LINE); line = lines.take()) {
                String[] fields = line.split(" ");
                requests.put(new Request(fields[1], Integer.parseInt(fields[2]),
                                         Integer.parseInt(fields[3])));
            }
            requests.put(LAST_REQUEST);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        int lineCount = new Scanner(System.in).nextInt();
        BlockingQueue<String> lines = new ArrayBlockingQueue<>(1024);
        BlockingQueue<Request> requests = new LinkedBlockingQueue<>(1024);
        new Thread(() -> generateLines(lineCount, lines)).start();
        new Thread(() -> parseLines(lines, requests)).start();

        Map<String, Long> bytesByPath = new HashMap<>();
        int errorCount = 0;
        for (Request request = requests.take(); request != LAST_REQUEST;
             request = requests.take()) {
            if (request.status() == 200)
                bytesByPath.merge(request.path(), (long)request.byteCount(), Long::sum);
            else
                errorCount++;
        }
        System.out.println(errorCount + " " +
                           Collections.max(bytesByPath.entrySet(), Map.Entry.comparingByValue()));
    }
}
