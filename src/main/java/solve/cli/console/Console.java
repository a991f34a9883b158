package solve.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.read.source.InputException;
import solve.render.text.Ansi;
import solve.render.text.Columns;

/**
 * The three streams. {@code System.out} is not used, since it hides a closed pipe or a full disk.
 */
public final class Console {
  private static final int USUAL_COLUMNS = 80;

  /** Standard output would not take what was written. */
  public static final class WriteFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    WriteFailure(IOException cause) {
      super(cause.getMessage(), cause);
    }

    /** The launcher sets a locale in which the system's messages are not translated. */
    public boolean isClosedPipe() {
      String message = String.valueOf(getMessage()).toLowerCase(Locale.ROOT);
      return message.contains("pipe") || message.contains("connection reset");
    }
  }

  private final InputStream in;
  private final Strict stdout;
  private final PrintWriter out;
  private final ErrorStream err;
  private final Ansi ansi;
  private final boolean showsProgress;
  private final boolean readsKeyboard;

  /**
   * Wraps the streams.
   *
   * @param terminals has "in", "out" and "err" in it for the streams that are terminals, and "file"
   *     if the output goes neither to one nor to a pipe
   * @param environment may give a terminal's width, as {@code COLUMNS}
   */
  public Console(
      InputStream in,
      OutputStream out,
      OutputStream err,
      String terminals,
      Map<String, String> environment) {
    boolean capable = !"dumb".equals(environment.get("TERM"));
    boolean colour = capable && environment.getOrDefault("NO_COLOR", "").isEmpty();
    this.in = in;
    this.err = new ErrorStream(err, new Ansi(colour && terminals.contains("err"), Ansi.UNBOUNDED));
    this.stdout = new Strict(out, terminals.contains("file") ? null : this.err);
    this.out = writer(stdout);
    this.ansi =
        terminals.contains("out")
            ? new Ansi(colour, columns(environment))
            : new Ansi(false, Ansi.UNBOUNDED);
    this.showsProgress = capable && terminals.contains("err");
    this.readsKeyboard = terminals.contains("in");
  }

  private Console(Console other, Draft draft) {
    this.in = other.in;
    this.err = other.err;
    this.stdout = other.stdout;
    this.out = writer(draft);
    this.ansi = other.ansi;
    this.showsProgress = other.showsProgress;
    this.readsKeyboard = other.readsKeyboard;
  }

  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8), 1 << 15));
  }

  private static int columns(Map<String, String> environment) {
    String columns = environment.getOrDefault("COLUMNS", "");
    return columns.matches("[1-9]\\d{1,3}") ? Integer.parseInt(columns) : USUAL_COLUMNS;
  }

  /** Java 17 cannot tell whether one stream is a terminal, so the launcher says which are. */
  @SuppressWarnings(
      "SystemConsoleNull") // It is asked only of the versions where null is an answer.
  public static Console system() {
    String terminals = System.getProperty("solve.terminals");
    if (terminals == null) {
      terminals = Runtime.version().feature() < 22 && System.console() != null ? "out" : "";
    }
    Map<String, String> environment = new HashMap<>();
    for (String name : List.of("TERM", "NO_COLOR", "COLUMNS")) {
      environment.put(name, requireNonNullElse(System.getenv(name), ""));
    }
    String columns = System.getProperty("solve.columns");
    if (columns != null) {
      environment.put("COLUMNS", columns);
    }
    return new Console(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        terminals,
        environment);
  }

  public InputStream in() {
    return in;
  }

  /** Whether standard input is a terminal. */
  public boolean readsKeyboard() {
    return readsKeyboard;
  }

  public PrintWriter out() {
    return out;
  }

  /** The colours for standard output. */
  public Ansi ansi() {
    return ansi;
  }

  public boolean showsProgress() {
    return showsProgress;
  }

  /** A line on standard error. */
  public void note(String text) {
    printError("solve: " + Columns.oneLine(text) + "\n");
  }

  public void complain(String problem, String advice) {
    report(new InputException(problem, advice));
  }

  public void report(InputException error) {
    err.report(error);
  }

  public void printError(String text) {
    err.print(text);
  }

  /** Shows a line of progress, which the next output to the screen erases. */
  public void showStatus(String text) {
    err.showStatus(text);
  }

  public void clearStatus() {
    err.clearStatus();
  }

  /** Notes the answer before it is written, so that a closed pipe cannot change the exit code. */
  public void settle(Exit exit) {
    stdout.exitIfClosed = exit;
  }

  /** How to end if the pipe closes. Until an answer is known, that is as a listing cut short. */
  public Exit settled() {
    return stdout.exitIfClosed;
  }

  /** From now on, drops what a closed pipe will not take, and lets the work go on. */
  public void outlastClosedPipe() {
    stdout.outlastsClosedPipe = true;
  }

  /** Drops all further output, since it would follow an answer that was cut short. */
  public void discardOutput() {
    stdout.discards = true;
  }

  /** Begins output that is held back, up to so many bytes, until it is flushed. */
  public Draft draft(int mostHeld) {
    out.flush();
    return new Draft(stdout, mostHeld);
  }

  /** The same console, but for where its output goes. */
  public Console writingTo(Draft draft) {
    return new Console(this, draft);
  }

  /** Throws past the {@link PrintWriter}, which would swallow an {@link IOException}. */
  private static final class Strict extends OutputStream {
    private final OutputStream target;

    /** Standard error, if the two may share a screen. */
    private final @Nullable ErrorStream beside;

    private volatile Exit exitIfClosed = Exit.YES;
    private boolean outlastsClosedPipe;
    private volatile boolean discards;

    Strict(OutputStream target, @Nullable ErrorStream beside) {
      this.target = target;
      this.beside = beside;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      if (discards) {
        return;
      }
      if (beside != null) {
        beside.clearStatus();
      }
      try {
        target.write(bytes, offset, length);
      } catch (IOException e) {
        WriteFailure failure = new WriteFailure(e);
        if (!(outlastsClosedPipe && failure.isClosedPipe())) {
          throw failure;
        }
      }
    }
  }
}
