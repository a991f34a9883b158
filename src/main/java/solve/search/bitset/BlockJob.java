package solve.search.bitset;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import solve.budget.Budget;

/** Work on the blocks of a layer, where no block writes what another reads or writes. */
interface BlockJob {
  int MIN_BLOCKS_FOR_THREADS = 64;

  /** A batch of this much work is worth waking threads for, and still ends promptly. */
  int BATCH_WORK = 2_000_000;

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
      budget.work(
          usesThreads && size > 1
              ? runOnThreads(banks, batch, size)
              : takeBlocks(banks, batch, size, new AtomicInteger()));
    }
  }

  /** An error, such as running out of memory, is thrown only once every thread has stopped. */
  private long runOnThreads(Banks banks, int[] batch, int size) {
    AtomicInteger next = new AtomicInteger();
    AtomicReference<Error> failure = new AtomicReference<>();
    long work =
        IntStream.range(0, Math.min(size, Runtime.getRuntime().availableProcessors()))
            .parallel()
            .mapToLong(
                thread -> {
                  try {
                    return takeBlocks(banks, batch, size, next);
                  } catch (Error e) {
                    failure.set(e);
                    return 0;
                  }
                })
            .sum();
    Error error = failure.get();
    if (error != null) {
      throw error;
    }
    return work;
  }

  private long takeBlocks(Banks banks, int[] batch, int size, AtomicInteger next) {
    long[] words = new long[banks.wordsInBlock];
    long[] scratch = new long[banks.wordsInBlock];
    long work = 0;
    for (int index = next.getAndIncrement(); index < size; index = next.getAndIncrement()) {
      work += run(batch[index], words, scratch);
    }
    return work;
  }
}
