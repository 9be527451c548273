// A record pattern wraps what an accessor throws, but not the failed cast of a generic component.
// RUN: %run-configurations %s
class Main {
    record Cell<T>(T content) {
        public T content() {
            if (content == null)
                throw new IllegalStateException();
            return content;
        }
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) {
        for (Object content : new Object[] {"text", null, 1}) {
            Cell<String> cell = (Cell<String>) (Cell<?>) new Cell<>(content);
            try {
                if (cell instanceof Cell<String>(String text))
                    System.out.println(text);
            } catch (RuntimeException thrown) {
                System.out.println(thrown.getClass().getName());
            }
        }
    }
}
