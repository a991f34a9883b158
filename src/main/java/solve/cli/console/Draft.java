package solve.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;

/**
 * The output of work that may be abandoned at a time limit. It is held back until a flush, so that
 * half an answer is never taken for a whole one. Output that is too large to hold is written as it
 * comes, and gets a last line that says so if it is cut short.
 */
public final class Draft extends OutputStream {
  private static final int MAX_HELD_BYTES = 8 << 20;
  private static final long MAX_WAIT_MILLIS = 200;

  private final OutputStream target;
  private final boolean holdsEverything;
  private final ReentrantLock writing = new ReentrantLock();
  private final ByteArrayOutputStream held = new ByteArrayOutputStream();
  private boolean isPartlyWritten;
  private volatile boolean abandoned;

  Draft(OutputStream target, boolean holdsEverything) {
    this.holdsEverything = holdsEverything;
    this.target = target;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    refuseIfAbandoned();
    held.write(bytes, offset, length);
    if (isPartlyWritten || held.size() > MAX_HELD_BYTES) {
      writeHeld(true);
    }
  }

  @Override
  public void flush() throws IOException {
    writeHeld(false);
  }

  private void writeHeld(boolean partly) throws IOException {
    if (holdsEverything) {
      return;
    }
    writing.lock();
    try {
      refuseIfAbandoned();
      held.writeTo(target);
      held.reset();
      isPartlyWritten = partly;
    } finally {
      writing.unlock();
    }
  }

  /** Writes what is still held, once the work has ended in time. */
  public void commit() {
    try {
      held.writeTo(target);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void refuseIfAbandoned() {
    if (abandoned) {
      throw new CancellationException();
    }
  }

  /**
   * Drops the output that is held, and refuses any more.
   *
   * @return whether the output so far is whole, so that something else may be written after it
   */
  public boolean abandon() {
    abandoned = true;
    try {
      // If nobody reads the pipe, the worker is blocked in a write and holds the lock.
      if (!writing.tryLock(MAX_WAIT_MILLIS, TimeUnit.MILLISECONDS)) {
        return false;
      }
      if (isPartlyWritten) {
        target.write("\n[cut short at the time limit]\n".getBytes(UTF_8));
      }
      return !isPartlyWritten;
    } catch (IOException | InterruptedException e) {
      return false;
    }
  }
}
