package solve.english;

import java.util.Set;
import solve.puzzle.Noun;
import solve.puzzle.River;

/** Names a place inside an English sentence: "on the near bank", "at Dover". */
public record PlaceWords(River river) {
  private static final Set<String> SIDES =
      Noun.words("near far left right north south east west other opposite");
  private static final Set<String> LANDS =
      Noun.words(
          "bank shore side island isle islet rock sandbank sandbar beach pier jetty quay dock"
              + " mainland ship");

  /** The name with its article, if it takes one. */
  public String name(int place) {
    String label = river.label(place);
    if (isSide(place)) {
      return "the " + label + " bank";
    }
    if (isLand(place)) {
      return "the " + label;
    }
    return Character.isLowerCase(label.codePointAt(0)) ? English.quoted(label) : label;
  }

  /** The name with its preposition. */
  public String at(int place) {
    return (isSide(place) || isLand(place) ? "on " : "at ") + name(place);
  }

  private boolean isSide(int place) {
    String name = river.name(place);
    return SIDES.contains(name) && !river.places().contains(name + "-bank");
  }

  private boolean isLand(int place) {
    String label = river.label(place);
    return Noun.isCommonNoun(label) && LANDS.contains(Noun.lastWord(label));
  }
}
