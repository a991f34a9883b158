package solve.read.plan;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.answer.Outcome;
import solve.answer.Solver;
import solve.budget.Budget;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Noun;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.Who;
import solve.read.plan.PlanWriter.Shape;
import solve.read.puzzle.BuiltIns;
import solve.read.source.InputException;
import solve.read.source.Source;
import solve.referee.Referee;
import solve.testing.Mutations;
import solve.testing.Puzzles;
import solve.testing.Run;

class PlanReaderTest {
  private static final List<String> PUZZLES =
      List.of(
          "monsters",
          "missionaries",
          "wolf-goat-cabbage",
          "bridge",
          "monkeys",
          "actors-agents",
          "old-man.yaml",
          "trio.yaml");

  private static Puzzle puzzle(String name) throws IOException {
    return Puzzles.read(
        name.endsWith(".yaml")
            ? Files.readString(Path.of("src/test/resources/plans", name))
            : requireNonNull(BuiltIns.find(name)).text());
  }

  private static Attempt read(Puzzle puzzle, String text) {
    return new PlanReader(puzzle).read(Source.file("plan", text.replace("\\n", "\n")));
  }

  private static String plain(Puzzle puzzle, List<Attempt.Step> steps) {
    List<String> crossings = new ArrayList<>();
    for (Attempt.Step step : steps) {
      String load = new PartyNames(puzzle.cast()).of(step.crossing().load());
      crossings.add((step.crossing().from() + ">" + step.crossing().to() + " " + load).strip());
    }
    return String.join("; ", crossings);
  }

  /**
   * Plans obey no rules. One in three also takes travellers who are not there, or skips a return.
   */
  @ParameterizedTest
  @EnumSource(Shape.class)
  void givesTheSameStepsOrARefusal(Shape shape) throws IOException {
    Random random = new Random(shape.ordinal());
    int possible = 0;
    int refused = 0;
    for (String name : PUZZLES) {
      Puzzle puzzle = puzzle(name);
      for (int trial = 0; trial < 60; trial++) {
        boolean wild = trial % 3 == 0;
        List<Crossing> plan =
            plan(puzzle, random, wild && shape.showsAnyLoad(), wild && shape.showsDirection());
        if (shape == Shape.COMMAS && couldBeOneLoad(puzzle, plan)) {
          continue;
        }
        String text = new PlanWriter(puzzle, plan, random).write(shape);
        possible += wild ? 0 : 1;
        try {
          assertThat(stepsEvenIfInDoubt(puzzle, text))
              .as("%s, for %s", text, name)
              .isEqualTo(plan.stream().map(Attempt.Step::new).toList());
        } catch (InputException e) {
          refused += wild ? 0 : 1;
        }
      }
    }
    assertThat(refused).as("refusals among %d", possible).isLessThan(possible / 10);
  }

  /** A random plan seldom solves its puzzle, so any doubt about it would hide how it was read. */
  private static List<Attempt.Step> stepsEvenIfInDoubt(Puzzle puzzle, String text) {
    try {
      return read(puzzle, text).steps();
    } catch (InputException e) {
      if (!e.problem().contains("as read, ")) {
        throw e;
      }
      Text all = Text.of(Source.file("plan", text)).stripped();
      return new Reply(all, new Parser(new Vocabulary(puzzle)), List.of(), new Doubts())
          .read()
          .steps();
    }
  }

  private static boolean couldBeOneLoad(Puzzle puzzle, List<Crossing> plan) {
    Party.Builder all = new Party.Builder();
    plan.forEach(crossing -> all.add(crossing.load()));
    return all.build().minus(puzzle.everyone()).size() == 0;
  }

  private static List<Crossing> plan(
      Puzzle puzzle, Random random, boolean anyLoad, boolean anyWay) {
    List<Party> banks = new ArrayList<>(puzzle.start().places());
    Party rowers = puzzle.party(puzzle.rowers());
    List<Crossing> plan = new ArrayList<>();
    int from = 0;
    for (int steps = 2 + random.nextInt(8); steps > 0; steps--) {
      Party there = anyLoad ? puzzle.everyone() : banks.get(from);
      Party load = rowers.heads() == 1 ? rowers : new Party.Builder().build();
      if (there.size() == 0 || load.minus(there).size() > 0) {
        break;
      }
      for (int more = random.nextInt(2) + 1 - load.size();
          more > 0 && there.minus(load).size() > 0;
          more--) {
        Party left = there.minus(load);
        load =
            new Party.Builder()
                .add(load)
                .add(left.traveller(random.nextInt(left.size())), 1)
                .build();
      }
      plan.add(new Crossing(from, 1 - from, load));
      banks.set(from, banks.get(from).minus(load));
      banks.set(1 - from, banks.get(1 - from).plus(load));
      from = anyWay && plan.size() > 1 && random.nextInt(5) == 0 ? from : 1 - from;
    }
    return plan;
  }

  @ParameterizedTest
  @EnumSource(Shape.class)
  void aDamagedTextGivesStepsOrALocatedError(Shape shape) throws IOException {
    Random random = new Random(shape.ordinal());
    for (String name : PUZZLES) {
      Puzzle puzzle = puzzle(name);
      PlanReader reader = new PlanReader(puzzle);
      for (int trial = 0; trial < 30; trial++) {
        String text =
            Mutations.of(
                new PlanWriter(puzzle, plan(puzzle, random, false, false), random).write(shape),
                random);
        try {
          assertThat(reader.read(Source.file("plan", text)).steps())
              .as(text)
              .hasSizeLessThanOrEqualTo(text.length());
        } catch (InputException e) {
          assertThat(e.location()).as(text).isNotNull();
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          monsters     | abc ->; <- a                | loads     | true  | loads
          merchants    | 2 servants                  | loads     | true  | loads
          merchants    | SS                          | loads     | false | loads
          monsters     | abc, a, BC                  | loads     | false | loads
          monsters     | a and b cross.              | sentences | false | sentences
          merchants    | (1,3,3) (0,3,1)             | states    | false | (boat, merchant, servant) at near
          merchants    | 0 0\\n0 2                   | states    | false | (merchant, servant) at far
          monsters     | [["a"]]                     | list      | false | a list of moves
          monsters     | {"steps": []}               | steps     | true  | steps
          monsters     | impossible                  | claim     | true  | no solution
          monsters     | So there is no solution.    | claim     | false | no solution
          """)
  void saysHowItRead(String name, String text, String keyword, boolean plain, String description)
      throws IOException {
    Attempt.Notation notation = read(puzzle(name), text).notation();
    assertThat(notation.keyword()).isEqualTo(keyword);
    assertThat(notation.isLiteral()).isEqualTo(plain);
    assertThat(notation.description()).contains(description);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          wolf-goat-cabbage | Take the gaot across.                     | 1:10 | 'gaot'   | did you mean 'goat'?
          wolf-goat-cabbage | goat; farmer; Take the wolf or the goat   | 1:29 | 'or'     | 'near -> far: farmer, wolf'
          wolf-goat-cabbage | goat\\nThe farmer swims home.             | 2:12 | 'swims'  | 'near -> far: farmer, wolf'
          missionaries      | Two cannibals teleport                    | 1:15 | 'teleport' | 'near -> far: 2 missionaries'
          island            | H1 and W1 float to the island             | 1:11 | 'float'  | 'near -> island: H1, H2'
          """)
  void aRefusalNamesTheWordAndShowsALine(
      String name, String text, String at, String word, String example) {
    Run.solve("check " + name, text.replace("\\n", "\n"))
        .assertRefused("<stdin>:" + at + ":", word, example);
  }

  @Test
  void theLineThatARefusalShowsIsALoadThatCanExist() throws IOException {
    for (String name : BuiltIns.names()) {
      String help = Run.solve("check " + name, "2 men and a sheep swim").err().strip();
      String example = help.substring(help.lastIndexOf(" '") + 2, help.length() - 1);
      JsonNode verdict = Run.solve("check " + name + " --format json", example).json();
      assertThat(verdict.get("steps")).as(help).hasSize(1);
      assertThat(verdict.path("fault").asText()).as(help).isIn("", "unsafe");
    }
  }

  /** The answer is everything after the mark, so the insertion is always inside it. */
  @ParameterizedTest
  @EnumSource(value = Shape.class, names = "REPLY", mode = EnumSource.Mode.EXCLUDE)
  void anInsertionGivesTheSameStepsOrARefusal(Shape shape) throws IOException {
    Random random = new Random(shape.ordinal());
    List<String> insertions =
        List.of(
            " wibble ",
            " 唔 ",
            ", but the troll swims home,",
            " (or not) ",
            "\nthe troll punts home\n");
    int tried = 0;
    for (String name : PUZZLES) {
      Puzzle puzzle = puzzle(name);
      PlanReader reader = new PlanReader(puzzle);
      for (int trial = 0; trial < 40; trial++) {
        List<Crossing> plan = plan(puzzle, random, false, false);
        String text = new PlanWriter(puzzle, plan, random).write(shape);
        List<Integer> gaps = new ArrayList<>();
        for (int at = text.indexOf(":\n\n") + 4; at < text.length(); at++) {
          boolean isComment = text.startsWith("# ") && at < text.indexOf('\n');
          if (" \n,".indexOf(text.charAt(at)) >= 0 && !isComment) {
            gaps.add(at);
          }
        }
        if (gaps.isEmpty() || (shape == Shape.COMMAS && couldBeOneLoad(puzzle, plan))) {
          continue;
        }
        String insertion = insertions.get(random.nextInt(insertions.size()));
        String damaged =
            "Answer:\n"
                + new StringBuilder(text).insert(gaps.get(random.nextInt(gaps.size())), insertion);
        tried++;
        try {
          assertThat(reader.read(Source.file("plan", damaged)).steps())
              .as("%s, for %s", damaged, name)
              .isEqualTo(plan.stream().map(Attempt.Step::new).toList());
        } catch (InputException e) {
          assertThat(e.location()).as(damaged).isNotNull();
        }
      }
    }
    assertThat(tried).isGreaterThan(100);
  }

  /** The lines around the plan are taken from another plan, which obeys no rules. */
  @ParameterizedTest
  @EnumSource(Shape.class)
  void aRightPlanAmongLinesThatLookLikeCrossingsIsNeverConvicted(Shape shape) throws IOException {
    Random random = new Random(shape.ordinal());
    List<Shape> others = List.of(Shape.LOADS, Shape.ARROWS, Shape.ROUTES, Shape.SENTENCES, shape);
    for (String name : PUZZLES) {
      Puzzle puzzle = puzzle(name);
      Solver solver = new Solver(Budget.unlimited());
      List<Crossing> right = ((Outcome.Solved) solver.solve(puzzle)).plan().crossings();
      for (int trial = 0; trial < 25; trial++) {
        Shape other = others.get(random.nextInt(others.size()));
        List<String> lines =
            new PlanWriter(puzzle, plan(puzzle, random, false, false), random)
                .write(other)
                .lines()
                .filter(line -> !line.matches("(?is).*(answer|moves|boxed|think).*"))
                .toList();
        List<String> parts =
            new ArrayList<>(List.of(new PlanWriter(puzzle, right, random).write(shape)));
        for (int more = 1 + random.nextInt(3); more > 0 && !lines.isEmpty(); more--) {
          parts.add(
              random.nextBoolean() ? 0 : parts.size(), lines.get(random.nextInt(lines.size())));
        }
        String text = (random.nextBoolean() ? "Answer:\n" : "") + String.join("\n\n", parts);
        try {
          Referee referee = new Referee(puzzle);
          assertThat(referee.judge(read(puzzle, text).steps()))
              .as("%s, for %s", text, name)
              .isNull();
          assertThat(referee.isFinished()).as("%s, for %s", text, name).isTrue();
        } catch (InputException e) {
          assertThat(e.location()).as(text).isNotNull();
        }
      }
    }
  }

  @Test
  void aWithheldVerdictSaysWhereThePlanGoesWrongAndWhatToWrite() {
    Run.solve("check monsters", "My try\nabc; a; bc")
        .assertRefused("<stdin>:1:4:", "'try'", "crossing 3 is illegal", "'Answer:'");
    Run.solve("check monsters", "abc; a\n# and so on")
        .assertRefused("<stdin>:2:1:", "unfinished after 2 crossings", "'Answer:'");
    String chain = "(3,3) (1,3) (2,3) (0,3) (1,3) (1,1) (2,2) (2,0) (3,0) (1,0) (2,0) (0,0)";
    Run.solve("check merchants", chain).assertRefused("crossing 1 is illegal", "--columns");
    assertThat(Run.solve("check merchants --columns merchant,servant", chain).exit()).isOne();
    Run.solve("check wolf-goat-cabbage", "1. sheep").assertRefused("farmer, wolf, goat, cabbage");
  }

  @Test
  void unlikelyParsesDoNotAddUpInALongPlan() throws IOException {
    String plan = "Take the goat across.\nTake the goat and row back.\n".repeat(30);
    assertThat(read(puzzle("wolf-goat-cabbage"), plan).steps()).hasSize(60);
  }

  @Test
  void anArticleIsNoInitialHoweverLongThePlan() {
    Puzzle puzzle = Puzzles.read("cast: {witch: , apprentice: {count: 2}}\nboat: {seats: 2}");
    assertThat(read(puzzle, "a witch\n".repeat(20)).steps())
        .hasSize(20)
        .allMatch(step -> step.crossing().load().heads() == 1);
  }

  @Test
  void vectorsDoNotTellThreePlacesApart() {
    Run.solve("check island", Run.solve("island --format vectors").out())
        .assertRefused("do not tell three places apart");
  }

  @Test
  void everyNounThatDescribeWritesIsRead() {
    Random random = new Random(18);
    List<String> words =
        new ArrayList<>(
            List.of(
                ("wolf,wife,man,person,child,goose,mouse,ox,fox,thief,hero,sheep,deer,pony,monkey,kids,people,big,red,big"
                     + " cat,Viking,X,商人,lynx,witch,walrus,farmer,boatman,second")
                    .split(",")));
    for (int trial = 0; trial < 100; trial++) {
      Collections.shuffle(words, random);
      if (words.subList(0, 2).containsAll(List.of("person", "people"))) {
        continue;
      }
      Puzzle puzzle =
          Puzzles.read(
              "cast: {%s: {count: 1500}, %s: {count: 3}}\nboat: {seats: 2}"
                  .formatted(words.get(0), words.get(1)));
      int[] counts = {List.of(1, 2, 1200).get(random.nextInt(3)), 1 + random.nextInt(3)};
      String text =
          "near -> far: "
              + Noun.ofCrowd(puzzle.cast().get(0)).counted(counts[0])
              + " and "
              + Noun.ofCrowd(puzzle.cast().get(1)).counted(counts[1]);
      assertThat(read(puzzle, text).steps())
          .as(text)
          .containsExactly(new Attempt.Step(new Crossing(0, 1, Party.of(counts))));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          servant,merchnt           | (3,3)       | did you mean 'merchant'
          servant                   | (3,3)       | no column for 'merchant'
          servant,merchant,boat,_   | (3,3)       | --columns names 4
          _,servant,merchant        | (0,3,2)     | not the puzzle's start
          """)
  void refusesColumnsThatDoNotFit(String columns, String text, String message) {
    Run.solve("check merchants --columns " + columns, text).assertRefused(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          start: everywhere | A ->; B ->; A returns    | 0>1 A; 0>1 B; 1>0 A
          start: everywhere | (1,1) (0,1) (0,0)        | 0>1 A; 0>1 B
          crew: 0           | B; <-; near -> far:      | 0>1 B; 1>0; 0>1
          crew: 0           | [["B"], []]              | 0>1 B; 1>0
          crew: 0           | B; The boat returns empty; near -> far: nobody | 0>1 B; 1>0; 0>1
          """)
  void readsForOtherBoats(String boat, String text, String steps) {
    Puzzle puzzle = Puzzles.read("cast: [A, B]\nrowers: A\nboat: {seats: 2, " + boat + "}");
    puzzle = boat.startsWith("crew") ? puzzle : puzzle.withRowers(Who.range(0, 2));
    assertThat(plain(puzzle, stepsEvenIfInDoubt(puzzle, text))).isEqualTo(steps);
  }

  @ParameterizedTest
  @ValueSource(strings = {"A; B", "[[\"A\"]]", "A rows"})
  void withABoatEverywhereEachCrossingNeedsItsDirection(String text) {
    Puzzle puzzle = Puzzles.read("cast: [A, B]\nboat: {seats: 2, start: everywhere}");
    assertThatThrownBy(() -> read(puzzle, text)).hasMessageContaining("which way");
  }

  @Test
  void readsAPlayersLineWhereTheBoatIs() throws IOException {
    Puzzle puzzle = puzzle("wolf-goat-cabbage");
    List<Attempt.Step> steps =
        new PlanReader(puzzle)
            .readCrossings(
                Source.file("line", "G; take the wolf across"),
                1,
                () -> puzzle.start().withBoatAt(1));
    assertThat(plain(puzzle, steps)).isEqualTo("1>0 farmer goat; 0>1 farmer wolf");
  }

  @Test
  void readsBackWhatSolvePrintsAtAnyWidth() throws IOException {
    List<String> names = new ArrayList<>(BuiltIns.names());
    names.add("src/test/resources/plans/spaced.yaml");
    for (String name : names) {
      String steps = Run.solve(name + " --format json").json().get("steps").toString();
      for (String columns : List.of("40", "80")) {
        String text =
            Run.on("out", Map.of("COLUMNS", columns, "NO_COLOR", "1"), new byte[0], name).out();
        Run check = Run.solve("check " + name + " --format json", text);
        assertThat(check.err()).as(text).isEmpty();
        assertThat(check.json().get("steps").toString()).as(text).isEqualTo(steps);
      }
    }
  }

  @Test
  void refusesWhatIsPastItsLimits() {
    String puzzle = "check jealous-husbands --set n=50000";
    Run.solve(puzzle, "-> H1..H50000\n".repeat(650)).assertRefused("32,000,000 names");
    Run.solve("check monsters", "ab, ".repeat(500_001) + "x").assertRefused("2,000,000 characters");
    Run.solve("check monsters", "moves = " + "[".repeat(100_000)).assertRefused("malformed");
    Run.solve("check monsters", "\\boxed{1} ".repeat(100_000)).assertRefused("too many marks");
  }

  @Test
  void readsPastItsFirstEntriesAndKeepsALargeLoadSmall() throws IOException {
    assertThat(read(puzzle("merchants"), "(3,3) -> (3,1) -> ".repeat(2000) + "(3,3)").steps())
        .hasSize(4000);
    Attempt crowd = read(puzzle("merchants"), "near -> far:" + " servant".repeat(5000));
    assertThat(crowd.steps().get(0).crossing().load().heads()).isEqualTo(5000);
  }
}
