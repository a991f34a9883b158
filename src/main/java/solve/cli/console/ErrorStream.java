package solve.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import solve.read.source.InputException;
import solve.render.text.Ansi;

/** Standard error: messages, and a line of progress that the next output erases. */
final class ErrorStream {
  private static final String ERASE_LINE = "\r\033[K";

  private final PrintStream err;
  private final Ansi ansi;
  private boolean statusShown;
  private boolean interrupted;
  private boolean watchingForInterrupt;

  ErrorStream(OutputStream err, Ansi ansi) {
    this.err = new PrintStream(err, true, UTF_8);
    this.ansi = ansi;
  }

  void report(InputException error) {
    print(ErrorReport.of(error, ansi));
  }

  void print(String text) {
    clearStatus();
    err.print(text);
    err.flush();
  }

  synchronized void showStatus(String text) {
    if (interrupted) {
      return;
    }
    if (!watchingForInterrupt) {
      watchingForInterrupt = true;
      Runtime.getRuntime().addShutdownHook(new Thread(this::interrupt));
    }
    statusShown = true;
    err.print(ERASE_LINE + ansi.faint(text));
    err.flush();
  }

  private synchronized void interrupt() {
    interrupted = true;
    clearStatus();
  }

  synchronized void clearStatus() {
    if (statusShown) {
      statusShown = false;
      err.print(ERASE_LINE);
      err.flush();
    }
  }
}
