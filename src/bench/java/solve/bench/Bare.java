package solve.bench;

/** Does nothing, to time the start of a bare JVM. */
public final class Bare {
  private Bare() {}

  public static void main(String[] args) {}
}
