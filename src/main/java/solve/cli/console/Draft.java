package solve.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;

/**
 * The output of work that may be abandoned. It is held back until a flush, so that half an answer
 * is not taken for a whole one. What is too large to hold is passed on, and marked if it is cut.
 */
public final class Draft extends OutputStream {
  private static final long PATIENCE_MILLIS = 200;

  private final OutputStream target;
  private final int mostHeld;
  private final ReentrantLock writing = new ReentrantLock();
  private final ByteArrayOutputStream held = new ByteArrayOutputStream();
  private boolean isPartlyWritten;
  private volatile boolean abandoned;

  Draft(OutputStream target, int mostHeld) {
    this.target = target;
    this.mostHeld = mostHeld;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    refuseIfAbandoned();
    held.write(bytes, offset, length);
    if (isPartlyWritten || held.size() > mostHeld) {
      pass(true);
    }
  }

  @Override
  public void flush() throws IOException {
    pass(false);
  }

  private void pass(boolean partly) throws IOException {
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

  private void refuseIfAbandoned() {
    if (abandoned) {
      throw new CancellationException();
    }
  }

  /**
   * Drops what is held, and takes no more.
   *
   * @return whether the output so far is whole, so that something else may be written after it
   */
  public boolean abandon() {
    abandoned = true;
    try {
      // The work holds the lock for as long as nobody reads the pipe.
      if (!writing.tryLock(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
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
