package solve.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Locale;
import java.util.Map;
import solve.read.source.InputException;
import solve.render.text.Ansi;
import solve.render.text.Columns;
import solve.render.text.Report;

/** The standard streams. {@code System.out} would hide a closed pipe or a full disk. */
public final class Console {
  private static final int DEFAULT_COLUMNS = 80;

  private final InputStream in;
  private final StandardOutput stdout;
  private final StandardError stderr;
  private final PrintWriter out;
  private final String terminals;
  private final Map<String, String> environment;
  private boolean keepsAnswersWhole;

  /**
   * Wraps the streams.
   *
   * @param terminals contains "in", "out" and "err" for the streams that are terminals, and "file"
   *     if the output is neither a terminal nor a pipe
   * @param environment the source of {@code TERM}, {@code NO_COLOR} and {@code COLUMNS}
   */
  public Console(
      InputStream in,
      OutputStream out,
      OutputStream err,
      String terminals,
      Map<String, String> environment) {
    this.in = in;
    this.terminals = terminals;
    this.environment = environment;
    this.stderr = new StandardError(err);
    this.stdout = new StandardOutput(out);
    this.out = writer(stdout);
  }

  /** A console that shares everything with another, except that it prints into a draft. */
  public Console(Console other, Draft draft) {
    this.in = other.in;
    this.terminals = other.terminals;
    this.environment = other.environment;
    this.stderr = other.stderr;
    this.stdout = other.stdout;
    this.out = writer(draft);
  }

  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8), 1 << 15));
  }

  /** Java 17 cannot tell whether one stream is a terminal, so the launcher says which ones are. */
  @SuppressWarnings("SystemConsoleNull") // Before Java 22, null does mean "not a terminal".
  public static Console system() {
    String terminals = System.getProperty("solve.terminals");
    if (terminals == null) {
      terminals = Runtime.version().feature() < 22 && System.console() != null ? "out" : "";
    }
    return new Console(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        terminals,
        System.getenv());
  }

  public InputStream in() {
    return in;
  }

  /** Whether standard input is a terminal. */
  public boolean readsKeyboard() {
    return terminals.contains("in");
  }

  public PrintWriter out() {
    return out;
  }

  /** The colours and the width for standard output. */
  public Ansi ansi() {
    if (!terminals.contains("out")) {
      return Ansi.PLAIN;
    }
    String columns = environment.getOrDefault("COLUMNS", "");
    return new Ansi(
        hasColour("out"),
        columns.matches("[1-9]\\d{1,3}") ? Integer.parseInt(columns) : DEFAULT_COLUMNS);
  }

  /** A new report on standard output, as Markdown or else as text for this terminal. */
  public Report newReport(boolean asMarkdown) {
    return asMarkdown ? Report.markdown(out()) : Report.text(ansi(), out());
  }

  private Ansi errorAnsi() {
    return new Ansi(hasColour("err"), Ansi.UNBOUNDED);
  }

  private boolean hasColour(String stream) {
    return acceptsEscapeCodes(stream) && environment.getOrDefault("NO_COLOR", "").isEmpty();
  }

  private boolean acceptsEscapeCodes(String stream) {
    return terminals.contains(stream) && !"dumb".equals(environment.get("TERM"));
  }

  /** Whether standard error is a terminal that can show and erase a status line. */
  public boolean showsProgress() {
    return acceptsEscapeCodes("err");
  }

  /** Prints one line on standard error. */
  public void note(String text) {
    printError("solve: " + Columns.oneLine(text) + "\n");
  }

  public void complain(String problem, String advice) {
    report(new InputException(problem, advice));
  }

  public void report(InputException error) {
    printError(ErrorReport.of(error, errorAnsi()));
  }

  public void printError(String text) {
    stderr.print(text);
  }

  /** Shows a status line, which the next output to the screen erases. */
  public void showStatus(String text) {
    stderr.showStatus(errorAnsi().faint(text));
  }

  public void clearStatus() {
    stderr.clearStatus();
  }

  /** Records the exit code before the answer is written, so that a closed pipe cannot change it. */
  public void settle(Exit exit) {
    stdout.exitIfClosed = exit;
  }

  /** The exit code to use if the pipe closes. It is 0 until {@link #settle} is called. */
  public Exit settled() {
    return stdout.exitIfClosed;
  }

  /** From now on, a closed pipe loses the output but does not stop the work. */
  public void outlastClosedPipe() {
    stdout.ignoresClosedPipe = true;
  }

  /**
   * From now on, each answer under {@code --timeout} is written whole or not at all, however large
   * it is, and only after its clock has stopped. A command that gives many answers needs this, so
   * that neither one cut answer nor a slow reader spoils the others.
   */
  public void keepAnswersWhole() {
    keepsAnswersWhole = true;
  }

  /** Starts a draft of the next output. */
  public Draft draft() {
    out.flush();
    return new Draft(stdout, keepsAnswersWhole);
  }

  /** Standard output could not be written. It is unchecked so that no PrintWriter swallows it. */
  public static final class WriteFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    WriteFailure(IOException cause) {
      super(cause.getMessage(), cause);
    }

    /**
     * Java gives no error number, only the system's message in the user's language. So that message
     * is compared with the one from a pipe that is closed here on purpose. Sockets and the pipes of
     * Windows have other messages, which are known only in English.
     */
    public boolean isClosedPipe() {
      String message = String.valueOf(getMessage());
      return message.toLowerCase(Locale.ROOT).matches(".*(pipe|connection reset).*")
          || message.equals(closedPipeMessage());
    }

    private static String closedPipeMessage() {
      try {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (Pipe.SinkChannel sink = pipe.sink()) {
          sink.write(ByteBuffer.allocate(1));
        }
        return "";
      } catch (IOException e) {
        return String.valueOf(e.getMessage());
      }
    }
  }

  /** Standard output, unbuffered. It throws a {@link WriteFailure} if it cannot be written. */
  final class StandardOutput extends OutputStream {
    private final OutputStream target;
    private volatile boolean ignoresClosedPipe;
    volatile boolean discards;
    volatile Exit exitIfClosed = Exit.YES;

    StandardOutput(OutputStream target) {
      this.target = target;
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
      // Output to a terminal or a pipe may end up on the same screen as the status line.
      if (!terminals.contains("file")) {
        clearStatus();
      }
      try {
        target.write(bytes, offset, length);
      } catch (IOException e) {
        WriteFailure failure = new WriteFailure(e);
        if (!ignoresClosedPipe || !failure.isClosedPipe()) {
          throw failure;
        }
        discards = true;
      }
    }
  }

  /** Standard error, which shows messages and a status line. */
  private static final class StandardError {
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintStream target;
    private boolean statusIsShown;
    private boolean hasShutdownHook;
    private boolean isShuttingDown;

    StandardError(OutputStream target) {
      this.target = new PrintStream(target, true, UTF_8);
    }

    void print(String text) {
      clearStatus();
      target.print(text);
    }

    synchronized void showStatus(String text) {
      if (!hasShutdownHook) {
        hasShutdownHook = true;
        // Ctrl-C must not leave the status line on the screen.
        Runtime.getRuntime().addShutdownHook(new Thread(this::shutDown));
      }
      if (!isShuttingDown) {
        statusIsShown = true;
        target.print(ERASE_LINE + text);
      }
    }

    private synchronized void shutDown() {
      isShuttingDown = true;
      clearStatus();
    }

    synchronized void clearStatus() {
      if (statusIsShown) {
        statusIsShown = false;
        target.print(ERASE_LINE);
      }
    }
  }
}
