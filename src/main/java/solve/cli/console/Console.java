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
import java.util.Locale;
import java.util.Map;
import solve.read.source.InputException;
import solve.render.text.Ansi;
import solve.render.text.Columns;

/**
 * The three streams. {@code System.out} is not used, since it hides a closed pipe or a full disk.
 */
public final class Console {
  private static final String ERASE_LINE = "\r\033[K";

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
  private final PrintWriter out;
  private final Ansi ansi;
  private final boolean showsProgress;
  private final PrintStream err;
  private final Ansi errAnsi;
  private final boolean outputMayReachScreen;
  private boolean statusShown;
  private boolean interrupted;
  private boolean watchingForInterrupt;

  /**
   * Wraps the streams.
   *
   * @param terminals has "out" and "err" in it for the streams that are terminals, and "file" if
   *     the output goes neither to one nor to a pipe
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
    this.out =
        new PrintWriter(
            new BufferedWriter(new OutputStreamWriter(new Strict(out), UTF_8), 1 << 15));
    this.err = new PrintStream(err, true, UTF_8);
    this.ansi = new Ansi(colour && terminals.contains("out"));
    this.errAnsi = new Ansi(colour && terminals.contains("err"));
    this.outputMayReachScreen = !terminals.contains("file");
    this.showsProgress = capable && terminals.contains("err");
  }

  /** Java 17 cannot tell whether one stream is a terminal, so the launcher says which are. */
  @SuppressWarnings(
      "SystemConsoleNull") // It is asked only of the versions where null is an answer.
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
    printError(ErrorReport.of(error, errAnsi));
  }

  public void printError(String text) {
    clearStatus();
    err.print(text);
    err.flush();
  }

  /** Shows a line of progress, which the next output to the screen erases. */
  public synchronized void showStatus(String text) {
    if (interrupted) {
      return;
    }
    if (!watchingForInterrupt) {
      watchingForInterrupt = true;
      Runtime.getRuntime().addShutdownHook(new Thread(this::interrupt));
    }
    statusShown = true;
    err.print(ERASE_LINE + errAnsi.faint(text));
    err.flush();
  }

  private synchronized void interrupt() {
    interrupted = true;
    clearStatus();
  }

  public synchronized void clearStatus() {
    if (statusShown) {
      statusShown = false;
      err.print(ERASE_LINE);
      err.flush();
    }
  }

  /** Throws past the {@link PrintWriter}, which would swallow an {@link IOException}. */
  private final class Strict extends OutputStream {
    private final OutputStream target;

    Strict(OutputStream target) {
      this.target = target;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      if (outputMayReachScreen) {
        clearStatus();
      }
      try {
        target.write(bytes, offset, length);
      } catch (IOException e) {
        throw new WriteFailure(e);
      }
    }
  }
}
