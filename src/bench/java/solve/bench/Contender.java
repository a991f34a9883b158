package solve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** One command to be timed as a whole process. */
final class Contender {
  static final Path FOLDER = Path.of("target/bench").toAbsolutePath();

  /** The answer of a command that gave up, or was stopped. */
  static final String UNKNOWN = "unknown";

  /** The answer of a command that printed none. */
  static final String FAILED = "failed";

  /** GNU time reports a process's peak memory and CPU time. */
  static final boolean HAS_GNU_TIME = works("time", "-f", "%M", "true");

  /** How a command's exit code and output give its answer. */
  interface Reading {
    String answer(int exit, String printed);
  }

  private final List<String> command;
  private final List<Double> seconds = new ArrayList<>();
  private String name;
  private Reading reading;
  private String javaOptions = "";
  private long peakKilobytes;
  private double cpuSeconds;
  private String answer = FAILED;

  Contender(String name, Reading reading, List<String> command) {
    this.name = name;
    this.reading = reading;
    this.command = command;
  }

  Contender named(String otherName) {
    name = otherName;
    return this;
  }

  Contender reading(Reading other) {
    reading = other;
    return this;
  }

  Contender withJavaOptions(String options) {
    javaOptions = options;
    return this;
  }

  /** Runs a step of preparation, and says whether its program is there and succeeds. */
  static boolean works(String... command) {
    try {
      return inFolder(List.of(command))
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start()
              .waitFor()
          == 0;
    } catch (IOException | InterruptedException e) {
      return false;
    }
  }

  private static ProcessBuilder inFolder(List<String> command) throws IOException {
    return new ProcessBuilder(command).directory(Files.createDirectories(FOLDER).toFile());
  }

  /** Runs it once more, and stops it after so many seconds. */
  void run(int timeout) throws IOException, InterruptedException {
    Path output = FOLDER.resolve("output");
    Path errors = FOLDER.resolve("errors");
    Path usage = FOLDER.resolve("usage");
    List<String> words = new ArrayList<>();
    if (HAS_GNU_TIME) {
      words.addAll(List.of("time", "--quiet", "-f", "%M %U %S", "-o", usage.toString()));
    }
    words.addAll(command);
    ProcessBuilder builder =
        inFolder(words).redirectOutput(output.toFile()).redirectError(errors.toFile());
    builder.environment().put("JAVA_OPTS", javaOptions);
    Files.deleteIfExists(output);

    long began = System.nanoTime();
    Process process = builder.start();
    boolean ended = process.waitFor(timeout, TimeUnit.SECONDS);
    seconds.add((System.nanoTime() - began) / 1e9);
    if (!ended) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().waitFor();
      answer = UNKNOWN;
      return;
    }
    answer = reading.answer(process.exitValue(), Files.readString(output));
    if (answer.equals(FAILED)) {
      System.err.println(command + " gave no answer:\n" + Files.readString(errors));
    }
    if (HAS_GNU_TIME) {
      String[] used = Files.readString(usage).strip().split(" ", -1);
      peakKilobytes = Math.max(peakKilobytes, Long.parseLong(used[0]));
      cpuSeconds = Double.parseDouble(used[1]) + Double.parseDouble(used[2]);
    }
  }

  String name() {
    return name;
  }

  int runs() {
    return seconds.size();
  }

  double secondsSpent() {
    return seconds.stream().mapToDouble(Double::doubleValue).sum();
  }

  double median() {
    return seconds.stream().sorted().toList().get(seconds.size() / 2);
  }

  /** User and system time in the latest run, or 0 without GNU time. */
  double cpuSeconds() {
    return cpuSeconds;
  }

  String answer() {
    return answer;
  }

  boolean hasAnswered() {
    return !answer.equals(UNKNOWN) && !answer.equals(FAILED);
  }

  String cost() {
    if (!hasAnswered()) {
      return String.format(Locale.ROOT, "no answer in %.0f s", seconds.get(seconds.size() - 1));
    }
    String time = String.format(Locale.ROOT, "%.3f s", median());
    return HAS_GNU_TIME ? time + ", " + peakKilobytes / 1024 + " MB" : time;
  }
}
