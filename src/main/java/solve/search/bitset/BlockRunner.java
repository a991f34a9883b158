package solve.search.bitset;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import solve.budget.Budget;

/**
 * Does one job on every block, in batches that the common pool's threads share. The budget is
 * charged between batches, whose size depends on the job alone. So work runs out at the same block
 * whatever the number of cores, and the next call goes on from there.
 */
final class BlockRunner {
  private static final int FEWEST_BLOCKS_FOR_THREADS = 64;

  /** Enough to be worth waking threads for, and little enough to stop promptly. */
  private static final long BATCH_WORK = 2_000_000;

  /** Work on blocks, of which none writes what another reads or writes. */
  interface Job {
    /** Gets a block ready, on the calling thread. Returns about its work, or 0 to skip it. */
    long prepare(int block);

    /** Does a block, with two arrays of a block's length to use freely, and returns the work. */
    long run(int block, long[] words, long[] scratch);
  }

  private final Banks banks;
  private final Job job;
  private final Budget budget;
  private int prepared;

  // The blocks that are prepared and not yet run.
  private final int[] batch;
  private int batchSize;
  private long batchWork;

  BlockRunner(Banks banks, Job job, Budget budget) {
    this.banks = banks;
    this.job = job;
    this.budget = budget;
    this.batch = new int[banks.blocks];
  }

  void run() {
    while (prepared < banks.blocks) {
      long work = job.prepare(prepared);
      if (work > 0) {
        batch[batchSize++] = prepared;
        batchWork += work;
      }
      prepared++;
      if (batchWork >= BATCH_WORK) {
        runBatch();
      }
    }
    runBatch();
  }

  private void runBatch() {
    AtomicInteger next = new AtomicInteger();
    long work;
    if (banks.blocks < FEWEST_BLOCKS_FOR_THREADS || batchSize < 2) {
      work = takeBlocks(next);
    } else {
      int threads = Math.min(batchSize, Runtime.getRuntime().availableProcessors());
      work = IntStream.range(0, threads).parallel().mapToLong(thread -> takeBlocks(next)).sum();
    }
    batchSize = 0;
    batchWork = 0;
    budget.work(work);
  }

  private long takeBlocks(AtomicInteger next) {
    long[] words = new long[banks.wordsInBlock];
    long[] scratch = new long[banks.wordsInBlock];
    long work = 0;
    for (int index = next.getAndIncrement(); index < batchSize; index = next.getAndIncrement()) {
      work += job.run(batch[index], words, scratch);
    }
    return work;
  }
}
