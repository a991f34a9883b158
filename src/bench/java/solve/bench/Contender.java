package solve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One command to be timed as a whole process. */
final class Contender {
  static final Path FOLDER = Path.of("target/bench").toAbsolutePath();

  /** GNU time, which reports a process's peak memory. */
  private static final boolean MEASURES_MEMORY = works("time", "-f", "%M", "true");

  final String name;
  private final List<String> command;
  private final Pattern answerPattern;
  private final List<Double> seconds = new ArrayList<>();
  private long peakKilobytes;
  private String answer = "";
  private int uncounted;

  /** The answer is the first group of the pattern, in the last 4 kB that the command prints. */
  Contender(String name, String answerPattern, List<String> command) {
    this.name = name;
    this.answerPattern = Pattern.compile(answerPattern);
    this.command = command;
  }

  /** For a tool that reports the depth from which the last crossing is made. */
  Contender countingOneMore() {
    uncounted = 1;
    return this;
  }

  /** Runs a step of preparation, and says whether its program is there and succeeds. */
  static boolean works(String... command) {
    try {
      return new ProcessBuilder(command)
              .directory(FOLDER.toFile())
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start()
              .waitFor()
          == 0;
    } catch (IOException | InterruptedException e) {
      return false;
    }
  }

  void run() throws IOException, InterruptedException {
    Path output = FOLDER.resolve("output");
    Path memory = FOLDER.resolve("memory");
    List<String> words =
        new ArrayList<>(
            MEASURES_MEMORY ? List.of("time", "-f", "%M", "-o", memory.toString()) : List.of());
    words.addAll(command);
    Files.deleteIfExists(output);
    long began = System.nanoTime();
    int exit =
        new ProcessBuilder(words)
            .directory(FOLDER.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start()
            .waitFor();
    seconds.add((System.nanoTime() - began) / 1e9);
    String printed = Files.readString(output);
    String tail = printed.substring(Math.max(0, printed.length() - 4096));
    Matcher found = answerPattern.matcher(tail);
    if (exit != 0 || !found.find()) {
      throw new IOException(command + " gave no answer:\n" + tail);
    }
    answer = found.group(1).replace(",", "");
    peakKilobytes =
        MEASURES_MEMORY
            ? Math.max(peakKilobytes, Long.parseLong(Files.readString(memory).strip()))
            : 0;
  }

  double secondsSpent() {
    return seconds.stream().mapToDouble(Double::doubleValue).sum();
  }

  double median() {
    return seconds.stream().sorted().toList().get(seconds.size() / 2);
  }

  String answer() {
    return Long.toString(Long.parseLong(answer) + uncounted);
  }

  String cost() {
    return String.format(Locale.ROOT, "%.3f s", median())
        + (MEASURES_MEMORY ? ", " + peakKilobytes / 1024 + " MB" : "");
  }
}
