package solve.search.bitset;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import solve.budget.Budget;
import solve.budget.GiveUp;
import solve.budget.Limit;

/** Work on the blocks of a layer, where no block writes what another reads or writes. */
interface BlockJob {
  int MIN_BLOCKS_FOR_THREADS = 64;

  /** A batch of this much work is worth waking threads for, and still ends promptly. */
  int BATCH_WORK = 10_000_000;

  /** Prepares a block on the calling thread. Returns an estimate of its work, or 0 to skip it. */
  long prepare(int block);

  /** Does a block, with two scratch arrays of a block's length, and returns the work. */
  long run(int block, long[] words, long[] scratch);

  /**
   * Runs in batches, which threads share. The budget is charged between batches, whose size depends
   * on the job alone, so work runs out at the same block whatever the number of cores.
   */
  default void runOnEveryBlock(Banks banks, Budget budget) {
    int[] batch = new int[banks.blocks];
    int batchWork = budget.tuning().size(BATCH_WORK, 1);
    boolean usesThreads = banks.blocks >= budget.tuning().size(MIN_BLOCKS_FOR_THREADS, 1);
    int block = 0;
    while (block < banks.blocks) {
      int size = 0;
      for (long work = 0; work < batchWork && block < banks.blocks; block++) {
        long estimate = prepare(block);
        if (estimate > 0) {
          batch[size++] = block;
          work += estimate;
        }
      }
      int threads = usesThreads ? Math.min(size, Runtime.getRuntime().availableProcessors()) : 1;
      budget.work(runBatch(banks, Arrays.copyOf(batch, size), threads));
    }
  }

  /** An error, such as running out of memory, is thrown only once every thread has stopped. */
  private long runBatch(Banks banks, int[] batch, int threads) {
    AtomicInteger next = new AtomicInteger();
    AtomicLong work = new AtomicLong();
    Throwable[] failure = {null};
    Runnable takeBlocks =
        () -> {
          try {
            long[] words = new long[banks.wordsInBlock];
            long[] scratch = new long[banks.wordsInBlock];
            for (int at = next.getAndIncrement(); at < batch.length; at = next.getAndIncrement()) {
              work.addAndGet(run(batch[at], words, scratch));
            }
          } catch (RuntimeException | Error e) {
            failure[0] = e;
          }
        };
    Thread[] helpers = new Thread[Math.max(0, threads - 1)];
    for (int helper = 0; helper < helpers.length; helper++) {
      helpers[helper] = new Thread(takeBlocks, "bitset");
      helpers[helper].start();
    }
    takeBlocks.run();
    try {
      for (Thread helper : helpers) {
        helper.join();
      }
    } catch (InterruptedException e) {
      // Only work that was abandoned at the time limit is interrupted.
      throw new GiveUp(Limit.TIME);
    }
    if (failure[0] != null) {
      throw Limit.rethrown(failure[0]);
    }
    return work.get();
  }
}
