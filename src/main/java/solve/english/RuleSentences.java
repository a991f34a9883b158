package solve.english;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.english.ExpressionWords.Clause;
import solve.english.ExpressionWords.CountTest;
import solve.puzzle.Danger;
import solve.puzzle.Decimals;
import solve.puzzle.Expression.CounterValue;
import solve.puzzle.Group;
import solve.puzzle.Noun;
import solve.puzzle.Operator;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.puzzle.Traveller;
import solve.puzzle.Undefined;
import solve.puzzle.Who;

/** Writes the one sentence of each rule. A rule's number is its place in the file, from 1. */
public final class RuleSentences {
  private static final String NOBODY = "this rule applies to nobody";

  /** The nouns that fit "her own ...". A protector of any other kind is called a guardian. */
  private static final Set<String> ROLES =
      Noun.words(
          "husband wife partner mother father parent brother sister owner master keeper handler"
              + " trainer coach teacher tutor mentor agent manager leader escort bodyguard nurse"
              + " rider");

  private static final Set<String> FEMALE =
      Noun.words("wife woman lady girl daughter sister mother bride princess");
  private static final Set<String> MALE =
      Noun.words("husband man gentleman boy son brother father prince");

  private final Puzzle puzzle;
  private final TravellerWords travellers;
  private final Map<Integer, String> written = new HashMap<>();

  public RuleSentences(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.travellers = new TravellerWords(puzzle);
  }

  /** "Rule 2: The goat may not be with the cabbage unless the farmer is there." */
  public String numbered(int number) {
    return "Rule " + number + ": " + sentence(number);
  }

  /** A rule's exact condition, where it holds unless that is everywhere, and any reason. */
  public String sentence(int number) {
    return written.computeIfAbsent(number, this::write);
  }

  public TravellerWords travellers() {
    return travellers;
  }

  private String write(int number) {
    Rule rule = puzzle.rules().get(number - 1);
    String reason = rule.reason() == null ? "" : rule.reason().strip();
    String condition = rule.danger().accept(new Wording(rule));
    if (reason.isEmpty()) {
      return condition;
    }
    boolean hasStop = ".!?。！？".indexOf(reason.charAt(reason.length() - 1)) >= 0;
    return condition + " Reason: " + reason + (hasStop ? "" : ".");
  }

  public boolean holdsEverywhere(Rule rule) {
    return rule.inBoat() && Long.bitCount(rule.places()) == puzzle.river().size();
  }

  /** Writes the condition of one rule. */
  private final class Wording implements Danger.Visitor<String> {
    private final Rule rule;
    private final boolean boatOnly;
    private final String there;

    Wording(Rule rule) {
      this.rule = rule;
      this.boatOnly = rule.places() == 0;
      this.there = boatOnly ? "aboard" : "there";
    }

    /** Completes a sentence. One about the boat alone says so in its own words, such as "cross". */
    private String located(String clause) {
      if (boatOnly || holdsEverywhere(rule)) {
        return English.sentence(clause);
      }
      int size = puzzle.river().size();
      if (Long.bitCount(rule.places()) == size) {
        return (size == 2 ? "On the banks only, " : "On land only, ") + clause + ".";
      }
      List<String> where = new ArrayList<>();
      for (int place = 0; place < size; place++) {
        if (rule.holdsAt(place)) {
          where.add(new PlaceWords(puzzle.river()).at(place));
        }
      }
      if (rule.inBoat()) {
        where.add("in the boat");
      }
      return English.sentence(English.list(where, "and") + " only, " + clause);
    }

    @Override
    public String predation(Danger.Predation danger) {
      // Being together is mutual, so a single predator can be the subject.
      boolean predatorFirst =
          danger.wards().isEmpty() && travellers.isIndividual(danger.predators());
      Who subject = predatorFirst ? danger.predators() : danger.prey();
      Who others = predatorFirst ? danger.prey() : danger.predators();
      if (subject.isEmpty()
          || others.isEmpty()
          || (subject.equals(others) && travellers.isIndividual(subject))) {
        return English.sentence(NOBODY);
      }
      String unless = unless(danger.protectors());
      String company = anyOther(others, subject);
      if (!danger.wards().isEmpty()) {
        unless += (unless.isEmpty() ? " unless " : ", or ") + ownGuardian(danger);
        Group first = danger.guardians().get(0);
        if (others.equals(first.who()) && ROLES.contains(first.name())) {
          company = "another " + first.name();
        }
      }
      return located(mayNot(subject) + (boatOnly ? "cross with " : "be with ") + company + unless);
    }

    @Override
    public String outnumbering(Danger.Outnumbering danger) {
      Who predators = danger.predators();
      if (predators.isEmpty() || danger.prey().isEmpty()) {
        return English.sentence(NOBODY);
      }
      boolean mixed = travellers.noun(predators) == null && !travellers.isIndividual(predators);
      String ifAny = travellers.isIndividual(danger.prey()) ? "" : ", if any are " + there + ",";
      String prey = (boatOnly ? "in the boat only, " : "") + travellers.all(danger.prey()) + ifAny;
      String by = travellers.all(predators) + (mixed ? " together" : "");
      return located(prey + " may not be outnumbered by " + by + unless(danger.protectors()));
    }

    @Override
    public String forbidden(Danger.Forbidden danger) {
      ExpressionWords words =
          new ExpressionWords(puzzle, travellers, boatOnly ? "aboard" : "present");
      Clause condition = words.clause(danger.expression(), true);
      String clause = prohibition(condition.split("and"), isTrueOfNobody(danger));
      return located(clause) + words.definitions();
    }

    /**
     * Forbids some conditions from holding together. Tests of who is there become the parts of an
     * ordinary rule, so {@code wolf and goat and not Ann and day = 1} is "the wolf may not cross
     * with the goat when "day" is exactly 1, unless Ann is aboard".
     */
    private String prohibition(List<Clause> conditions, boolean trueOfNobody) {
      Who subject = Who.NOBODY;
      Who company = Who.NOBODY;
      List<Who> absent = new ArrayList<>();
      List<Clause> rest = new ArrayList<>();
      for (Clause condition : conditions) {
        CountTest test = testOfThoseHere(condition);
        Who present = test != null && test.isPresence() ? test.heads().who() : Who.NOBODY;
        if (test != null && test.isAbsence()) {
          absent.add(test.heads().who());
        } else if (!present.isEmpty() && subject.isEmpty()) {
          subject = present;
        } else if (!present.isEmpty() && company.isEmpty() && areDisjoint(present, subject)) {
          company = present;
        } else {
          rest.add(condition);
        }
      }
      if (rest.size() == 1 && company.isEmpty() && absent.isEmpty()) {
        String idiom = limitOnNumbers(subject, testOfThoseHere(rest.get(0)));
        if (idiom != null) {
          return idiom;
        }
      }
      Who protectors = Who.union(absent);
      String when = rest.isEmpty() ? "" : ExpressionWords.allOf(rest).text();
      String unless = (rest.isEmpty() || absent.isEmpty() ? "" : ",") + unless(protectors);
      if (rest.isEmpty() && company.isEmpty() && !absent.isEmpty()) {
        if (travellers.isIndividual(subject)
            && subject.equals(Who.range(0, puzzle.cast().size()).minus(protectors))) {
          return mayNot(subject) + (boatOnly ? "cross alone" : "be alone");
        }
        unless = " without " + travellers.some(protectors);
      }
      if (subject.isEmpty() && boatOnly) {
        return "no crossing is allowed" + (rest.isEmpty() ? "" : " if " + when) + unless;
      }
      if (subject.isEmpty() && !trueOfNobody) {
        return "it must never happen that " + when + unless;
      }
      // The subject "nobody" exempts an empty place, which is always safe.
      String verb = company.isEmpty() ? "be present" : "be";
      return (subject.isEmpty() ? "nobody may " : mayNot(subject))
          + (boatOnly ? "cross" : verb)
          + (company.isEmpty() ? "" : " with " + travellers.any(company))
          + (rest.isEmpty() ? "" : " when " + when)
          + unless;
    }

    /** The usual words for {@code X and everyone = 1} and for {@code X > 2}, or else null. */
    private @Nullable String limitOnNumbers(Who subject, @Nullable CountTest test) {
      if (test == null) {
        return null;
      }
      Who counted = test.heads().who();
      if (test.is(Operator.EQUAL, 1) && travellers.isEveryone(counted)) {
        String who = subject.isEmpty() ? "nobody may " : mayNot(subject);
        String alone = rule.inBoat() ? "be alone" : "be left alone";
        return who
            + (boatOnly ? "cross alone" : alone + " (any other traveller counts as company)");
      }
      if (subject.isEmpty() && test.operator() == Operator.MORE && test.number().signum() > 0) {
        boolean one = test.is(Operator.MORE, 1);
        return "at most "
            + (one ? "one " : Decimals.text(test.number()) + " ")
            + travellers.counted(counted, !one)
            + (boatOnly ? " may cross at a time" : " may be present at a time");
      }
      return null;
    }

    private String unless(Who protectors) {
      if (protectors.isEmpty()) {
        return "";
      }
      return " unless " + travellers.some(protectors) + travellers.isOrAre(protectors) + there;
    }

    /** "her own husband is there (H1 is the husband of W1, H2 of W2, and so on)". */
    private String ownGuardian(Danger.Predation danger) {
      String role = role(danger.guardians());
      int size = danger.wards().get(0).size();
      boolean regular = size > 3 && areNumbered(danger.wards()) && areNumbered(danger.guardians());
      boolean oneGuardian = danger.guardians().size() == 1;
      List<String> pairs = new ArrayList<>();
      for (int rank = 0; rank < (regular ? 2 : size); rank++) {
        String link = rank == 0 ? " is the " + role + " of " : " of ";
        String wards = English.list(namesAt(danger.wards(), rank), "and");
        String guardians = English.list(namesAt(danger.guardians(), rank), "or");
        pairs.add(guardians + (oneGuardian ? link : " for ") + wards);
      }
      if (regular) {
        pairs.add("and so on");
      }
      String pairing = String.join(oneGuardian && danger.wards().size() == 1 ? ", " : "; ", pairs);
      return possessive(danger.prey()) + " own " + role + " is " + there + " (" + pairing + ")";
    }
  }

  /** "the wolf may not " or "no goat may ". */
  private String mayNot(Who who) {
    return travellers.isIndividual(who)
        ? travellers.all(who) + " may not "
        : travellers.none(who) + " may ";
  }

  /** Names the company that a subject must avoid. Nobody is a danger to themselves. */
  private String anyOther(Who company, Who subject) {
    if (travellers.isEveryone(company)) {
      return "anyone else";
    }
    if (travellers.isIndividual(subject)) {
      Who both = Who.union(List.of(company, subject));
      if (travellers.exceptions(company.minus(subject)) == null) {
        return travellers.any(company.minus(subject));
      }
      return travellers.isEveryone(both) ? "anyone else" : travellers.any(both);
    }
    if (company.equals(subject)) {
      return "another " + travellers.counted(company, false);
    }
    return travellers.any(company)
        + (areDisjoint(company, subject) ? "" : " (other than themselves)");
  }

  /** "her", "his", "the cub's", or "their" for prey of several kinds. */
  private String possessive(Who prey) {
    Noun noun = travellers.noun(prey);
    String singular = noun == null ? null : noun.singular();
    if (singular == null) {
      return "their";
    }
    if (FEMALE.contains(singular)) {
      return "her";
    }
    return MALE.contains(singular) ? "his" : "the " + singular + "'s";
  }

  /** "husband", or "father or mother", or else "guardian". */
  private static String role(List<Group> guardians) {
    List<String> roles = new ArrayList<>();
    for (Group group : guardians) {
      roles.add(group.name());
    }
    return ROLES.containsAll(roles) ? English.list(roles, "or") : "guardian";
  }

  private boolean areNumbered(List<Group> groups) {
    return groups.stream()
        .allMatch(group -> puzzle.cast().get(group.first()).style() == Traveller.Style.NUMBERED);
  }

  private List<String> namesAt(List<Group> groups, int rank) {
    return groups.stream().map(group -> puzzle.cast().get(group.member(rank)).label()).toList();
  }

  private static boolean areDisjoint(Who one, Who other) {
    return one.minus(other).equals(one);
  }

  /** The clause's test, if it counts only those at the place being judged, or aboard. */
  private static @Nullable CountTest testOfThoseHere(Clause clause) {
    CountTest test = clause.test();
    return test != null && test.heads().ashore() == null ? test : null;
  }

  /** Whether it may be true of an empty place, where only a shared counter can be above 0. */
  private static boolean isTrueOfNobody(Danger.Forbidden danger) {
    if (danger.expression().readings().stream().anyMatch(CounterValue.class::isInstance)) {
      return true;
    }
    try {
      return danger.expression().evaluate(reading -> BigDecimal.ZERO).signum() != 0;
    } catch (Undefined e) {
      return true;
    }
  }
}
