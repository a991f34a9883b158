package solve.space;

/** A run of bits, within one word, that holds a number. */
record BitField(int word, int shift, long mask) {
  /** Takes no room, and is always 0. */
  static final BitField ZERO = new BitField(0, 0, 0);

  long get(long[] words, int base) {
    return (words[base + word] >>> shift) & mask;
  }

  /** A field never leaves its range, so adding to the whole word changes only this field. */
  void add(long[] words, int base, long amount) {
    if (mask != 0) {
      words[base + word] += amount << shift;
    }
  }

  /** Hands out fields side by side. */
  static final class Allocator {
    private int bits;

    BitField upTo(long most) {
      int size = Long.SIZE - Long.numberOfLeadingZeros(most);
      if (size == 0) {
        return ZERO;
      }
      if (bits % Long.SIZE + size > Long.SIZE) {
        bits = words() * Long.SIZE;
      }
      BitField field = new BitField(bits / Long.SIZE, bits % Long.SIZE, -1L >>> (Long.SIZE - size));
      bits += size;
      return field;
    }

    int bits() {
      return bits;
    }

    int words() {
      return (bits + Long.SIZE - 1) / Long.SIZE;
    }
  }
}
