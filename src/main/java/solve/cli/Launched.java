package solve.cli;

import java.io.File;
import java.util.Optional;
import solve.cli.console.Console;
import solve.cli.console.Exit;

/**
 * The entry point for the {@code solve} script, which stays as Java's parent so that it can tell an
 * answer from a Java that failed.
 */
public final class Launched {
  /** Added to each exit code. Java's own codes are below it, and those of signals well above. */
  private static final int ANSWER = 100;

  private Launched() {}

  public static void main(String[] args) {
    // On Windows a shell numbers processes in its own way.
    if (File.separatorChar == '/') {
      Thread watch = new Thread(new OrphanWatch(Long.getLong("solve.launcher")), "orphan watch");
      watch.setDaemon(true);
      watch.start();
    }
    System.exit(ANSWER + Main.run(args, Console.system()));
  }

  /** Loads what a launched run needs besides its command, for the class archive. */
  static void warmUp() {
    new OrphanWatch(0).isOrphan();
  }

  /** Ends Java if the script has died of SIGKILL, the one signal that it cannot pass on. */
  private record OrphanWatch(long script) implements Runnable {
    /** Longer than a short run, which so never loads the classes that look at processes. */
    private static final int FIRST_PAUSE_MILLIS = 500;

    private static final int PAUSE_MILLIS = 100;

    @Override
    public void run() {
      try {
        Thread.sleep(FIRST_PAUSE_MILLIS);
        while (!isOrphan()) {
          Thread.sleep(PAUSE_MILLIS);
        }
        Runtime.getRuntime().halt(ANSWER + Exit.FAULT.code());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }

    /** Looks past the parent, since {@code java} may be a wrapper that starts the real one. */
    private boolean isOrphan() {
      try {
        Optional<ProcessHandle> ancestor = ProcessHandle.current().parent();
        boolean parentIsVisible = ancestor.isPresent();
        while (ancestor.isPresent() && ancestor.get().pid() != script) {
          ancestor = ancestor.get().parent();
        }
        return parentIsVisible && ancestor.isEmpty();
      } catch (OutOfMemoryError | LinkageError e) {
        // The search has filled the heap, perhaps while a class was being set up, and will say so.
        return false;
      }
    }
  }
}
