package solve.cli;

import java.io.File;
import java.util.Optional;
import solve.cli.console.Console;
import solve.cli.console.Exit;

/**
 * The entry point for the {@code solve} script. The script stays alive as Java's parent, so that it
 * can tell an answer from a Java that failed. It passes every signal on except SIGKILL, so a
 * background thread stops Java when the script is gone.
 */
public final class LauncherMain implements Runnable {
  /** Added to each exit code. Java's own codes are below it, and those of signals well above. */
  private static final int EXIT_CODE_OFFSET = 100;

  /** A short run ends within this pause, and so never loads the classes that inspect processes. */
  private static final int FIRST_PAUSE_MILLIS = 500;

  private static final int PAUSE_MILLIS = 100;

  private final long scriptPid = Long.getLong("solve.launcher");

  public static void main(String[] args) {
    // On Windows, a shell's process ids are not those that Java sees.
    if (File.separatorChar == '/') {
      Thread watcher = new Thread(new LauncherMain(), "launcher watcher");
      watcher.setDaemon(true);
      watcher.start();
    }
    System.exit(EXIT_CODE_OFFSET + Main.run(args, Console.system()));
  }

  @Override
  public void run() {
    try {
      Thread.sleep(FIRST_PAUSE_MILLIS);
      while (!scriptIsGone()) {
        Thread.sleep(PAUSE_MILLIS);
      }
      Runtime.getRuntime().halt(EXIT_CODE_OFFSET + Exit.FAULT.code());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Checks every ancestor, since {@code java} may be a wrapper that starts the real Java. */
  private boolean scriptIsGone() {
    try {
      Optional<ProcessHandle> ancestor = ProcessHandle.current().parent();
      boolean parentIsVisible = ancestor.isPresent();
      while (ancestor.isPresent() && ancestor.get().pid() != scriptPid) {
        ancestor = ancestor.get().parent();
      }
      return parentIsVisible && ancestor.isEmpty();
    } catch (OutOfMemoryError | LinkageError e) {
      // The search has filled the heap, perhaps while a class was loading. It reports that itself.
      return false;
    }
  }
}
