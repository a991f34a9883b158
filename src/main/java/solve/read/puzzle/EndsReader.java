package solve.read.puzzle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Goal;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.read.source.InputException;
import solve.read.yaml.Node;

/** Reads {@code start} and {@code goal}. */
final class EndsReader {
  private final WhoReader whos;
  private final RiverReader river;
  private final List<Traveller> cast;

  EndsReader(WhoReader whos, RiverReader river, List<Traveller> cast) {
    this.whos = whos;
    this.river = river;
    this.cast = cast;
  }

  Position start(@Nullable Node node, int boat, List<Long> counters) {
    List<Party.Builder> parties = new ArrayList<>();
    for (int place = 0; place < river.size(); place++) {
      parties.add(new Party.Builder());
    }
    long[] placed = new long[cast.size()];
    for (Map.Entry<Integer, Node> entry : places(node, "start").entrySet()) {
      List<Shares.Share> shares = new ArrayList<>();
      Who whole = whos.whoWithShares(entry.getValue(), "start", shares);
      for (int traveller : whole.members()) {
        shares.add(
            new Shares.Share(
                traveller, BigDecimal.valueOf(cast.get(traveller).count()), entry.getValue()));
      }
      BitSet here = new BitSet();
      for (Shares.Share share : shares) {
        Traveller traveller = cast.get(share.crowd());
        boolean again = placed[share.crowd()] > 0;
        placed[share.crowd()] += share.count().longValue();
        if (here.get(share.crowd()) || (again && placed[share.crowd()] > traveller.count())) {
          throw share
              .origin()
              .error(
                  InputException.quote(traveller.name()) + " is given two starts",
                  "start each traveller at one place, and no more of a crowd than it has");
        }
        if (placed[share.crowd()] > traveller.count()) {
          throw tooMany(share, "start no more of it than that");
        }
        here.set(share.crowd());
        parties.get(entry.getKey()).add(share.crowd(), share.count().intValue());
      }
    }
    for (int traveller = 0; traveller < cast.size(); traveller++) {
      parties.get(0).add(traveller, (int) (cast.get(traveller).count() - placed[traveller]));
    }
    return new Position(parties.stream().map(Party.Builder::build).toList(), boat, counters);
  }

  Goal goal(@Nullable Node node, int boat) {
    List<Integer> goals =
        new ArrayList<>(
            Collections.nCopies(cast.size(), node == null ? river.size() - 1 : Goal.ANYWHERE));
    for (Map.Entry<Integer, Node> entry : places(node, "goal").entrySet()) {
      for (int traveller : wholes(entry.getValue()).members()) {
        if (goals.set(traveller, entry.getKey()) != Goal.ANYWHERE) {
          throw entry
              .getValue()
              .error(
                  InputException.quote(cast.get(traveller).name()) + " is given two goals",
                  "list each traveller under one place");
        }
      }
    }
    return new Goal(List.copyOf(goals), boat);
  }

  /** Who a goal names. It may count a crowd, as in {@code 2 hens}, if that is all of them. */
  private Who wholes(Node node) {
    List<Shares.Share> shares = new ArrayList<>();
    List<Who> parts = new ArrayList<>(List.of(whos.whoWithShares(node, "goal", shares)));
    for (Shares.Share share : shares) {
      Traveller crowd = cast.get(share.crowd());
      if (share.count().longValue() > crowd.count()) {
        throw tooMany(share, "write " + InputException.quote(crowd.name()) + " for all of it");
      }
      if (share.count().longValue() < crowd.count()) {
        throw share.refusal("goal");
      }
      parts.add(Who.of(share.crowd()));
    }
    return Who.union(parts);
  }

  private InputException tooMany(Shares.Share share, String advice) {
    Traveller crowd = cast.get(share.crowd());
    return share
        .origin()
        .error(
            "the crowd " + InputException.quote(crowd.name()) + " has only " + crowd.count(),
            advice);
  }

  /** Who is written at each place, in the order of the file. */
  private Map<Integer, Node> places(@Nullable Node node, String key) {
    Map<Integer, Node> places = new LinkedHashMap<>();
    if (node == null || node.items().isEmpty()) {
      return places;
    }
    String example = key + ": {" + river.last() + ": " + whos.example() + "}";
    Node.Mapping mapping = node.mapping("'" + key + "'", example);
    for (Node.Entry entry : mapping.entries()) {
      Node.Scalar name = entry.key();
      Integer place = river.find(name);
      if (place == null) {
        String advice =
            name.asKeyword().equals("boat")
                ? "write it under the boat: boat: {" + key + ": " + river.last() + "}"
                : river.advice(name);
        throw name.error(
            "unknown place " + name.quoted() + " in '" + key + "'",
            mapping.adviceOn(entry, advice));
      }
      if (entry.value().isAbsent() || entry.value().items().isEmpty()) {
        throw name.error(
            "'" + key + "' has nobody written at " + name.quoted(),
            "say who, like " + example + ", or leave the place out");
      }
      if (places.put(place, entry.value()) != null) {
        throw name.error(
            "duplicate key " + name.quoted() + " in '" + key + "'",
            "list everyone there at once, like " + example);
      }
    }
    return places;
  }
}
