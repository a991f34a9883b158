package solve.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;

/**
 * The output of work that may be abandoned at a time limit. It is held back until a flush, so that
 * half an answer is never taken for a whole one. Output that is too large to hold is written as it
 * comes, and gets a last line that says so if it is cut short.
 */
public final class Draft extends ByteArrayOutputStream {
  private static final int MAX_HELD_BYTES = 8 << 20;
  private static final long MAX_WAIT_MILLIS = 200;

  private final Console.StandardOutput target;
  private final boolean holdsUntilCommit;
  private final ReentrantLock writing = new ReentrantLock();
  private boolean isPartlyWritten;
  private volatile boolean isAbandoned;

  Draft(Console.StandardOutput target, boolean holdsUntilCommit) {
    this.target = target;
    this.holdsUntilCommit = holdsUntilCommit;
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    stopIfAbandoned();
    super.write(bytes, offset, length);
    if (!holdsUntilCommit && (isPartlyWritten || count > MAX_HELD_BYTES)) {
      writeHeld(true);
    }
  }

  @Override
  public void flush() {
    if (!holdsUntilCommit) {
      commit();
    }
  }

  /** Writes what is held, as the end of a whole answer. */
  public void commit() {
    writeHeld(false);
  }

  private void writeHeld(boolean isPartial) {
    writing.lock();
    try {
      stopIfAbandoned();
      if (count > 0) {
        target.write(buf, 0, count);
      }
      reset();
      isPartlyWritten = isPartial;
    } finally {
      writing.unlock();
    }
  }

  private void stopIfAbandoned() {
    if (isAbandoned) {
      throw new CancellationException();
    }
  }

  /** Drops what is held. If an answer was cut short, nothing more reaches standard output. */
  public void abandon() {
    isAbandoned = true;
    try {
      // If nobody reads the pipe, the worker is blocked in a write and holds the lock.
      if (!writing.tryLock(MAX_WAIT_MILLIS, TimeUnit.MILLISECONDS)) {
        target.discards = true;
      } else if (isPartlyWritten) {
        byte[] mark = "\n[cut short at the time limit]\n".getBytes(UTF_8);
        target.exitIfClosed = Exit.LIMIT;
        target.write(mark, 0, mark.length);
        target.discards = true;
      }
    } catch (InterruptedException e) {
      target.discards = true;
    }
  }
}
