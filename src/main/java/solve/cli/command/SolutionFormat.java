package solve.cli.command;

import java.io.PrintWriter;
import java.util.List;
import solve.answer.Blockage;
import solve.answer.Diagnosis;
import solve.answer.Outcome;
import solve.answer.Solver;
import solve.answer.VectorModel;
import solve.answer.WhyNot;
import solve.budget.Budget;
import solve.cli.console.Console;
import solve.puzzle.Decimals;
import solve.puzzle.Puzzle;
import solve.read.source.InputException;
import solve.render.data.AnswerJson;
import solve.render.data.Json;
import solve.render.data.Lines;
import solve.render.picture.Figures;
import solve.render.picture.Lattice;
import solve.render.picture.Page;
import solve.render.picture.Storyboard;
import solve.render.text.SolutionText;
import solve.render.text.WhyNotText;

/**
 * The values of {@code --format} when solving, each with its renderer. The first is the default.
 */
enum SolutionFormat {
  TEXT(Use.COUNT, Use.LISTING) {
    @Override
    void solved(Outcome.Solved solved, Request request) {
      SolveCommand.Options options = request.options();
      SolutionText.print(
          solved, options.isListing(), options.least(), request.console().ansi(), request.out());
    }

    @Override
    void unsolvable(Outcome.Unsolvable unsolvable, Request request) {
      WhyNotText text =
          new WhyNotText(unsolvable.puzzle(), request.console().ansi(), request.out());
      text.printProof(WhyNot.of(unsolvable));
      request.out().flush();
      request.proofIsOut().run();
      Diagnosis diagnosis =
          new Diagnosis(unsolvable, request.options().question().least(), request.budget());
      Blockage blockage = diagnosis.blockage();
      if (blockage != null) {
        text.printBlockage(blockage);
      }
      text.printRemedies(diagnosis.remedies());
    }
  },
  MOVES(Use.LISTING) {
    @Override
    void solved(Outcome.Solved solved, Request request) {
      Lines.moves(solved, request.out());
    }
  },
  NUMBER(Use.COUNT) {
    @Override
    void solved(Outcome.Solved solved, Request request) {
      request.out().print(Decimals.text(solved.number()) + "\n");
    }

    @Override
    void unsolvable(Outcome.Unsolvable unsolvable, Request request) {
      request.out().print("none\n");
    }
  },
  VECTORS(Use.LISTING) {
    @Override
    void solved(Outcome.Solved solved, Request request) {
      Lines.vectors(solved, request.out());
    }
  },
  CHAIN(Use.LISTING, Use.ONE_LINE) {
    @Override
    void check(Puzzle puzzle) {
      if (puzzle.river().size() > 2) {
        throw new InputException(
            "--format chain counts the first bank alone, so it needs a puzzle with two places",
            "use --format moves, or --format json --states");
      }
    }

    @Override
    void solved(Outcome.Solved solved, Request request) {
      Lines.chain(solved, request.out());
    }
  },
  JSON(Use.COUNT, Use.LISTING, Use.ONE_LINE) {
    @Override
    void print(Outcome outcome, Request request) {
      SolveCommand.Options options = request.options();
      Json.line(
          request.out(), AnswerJson.outcome(outcome, options.question(), options.withStates()));
    }

    @Override
    void solved(Outcome.Solved solved, Request request) {
      print(solved, request);
    }
  },
  SVG(Use.FIGURES) {
    @Override
    void solved(Outcome.Solved solved, Request request) {
      Storyboard.print(solved, request.out());
    }
  },
  LATTICE {
    @Override
    void check(Puzzle puzzle) {
      String obstacle = Lattice.obstacle(puzzle);
      if (obstacle != null) {
        throw new InputException(
            "--format lattice " + obstacle,
            "try it on 'merchants', or draw this puzzle with --format svg");
      }
      Lattice.check(puzzle);
    }

    @Override
    void solved(Outcome.Solved solved, Request request) {
      Puzzle puzzle = solved.puzzle();
      new Lattice(puzzle)
          .printSolution(solved, new VectorModel(puzzle, Budget.unlimited()), request.out());
    }

    @Override
    void unsolvable(Outcome.Unsolvable unsolvable, Request request) {
      Puzzle puzzle = unsolvable.puzzle();
      VectorModel safe = new VectorModel(puzzle, Budget.unlimited());
      new Lattice(puzzle)
          .printReachable(new Solver(request.budget()).graph(puzzle), safe, request.out());
    }
  },
  HTML(Use.FIGURES) {
    @Override
    void solved(Outcome.Solved solved, Request request) {
      Page.print(solved, request.out());
    }
  };

  /**
   * What a format can do: give a count, list several solutions, keep each to a line, or draw the
   * travellers.
   */
  enum Use {
    COUNT,
    LISTING,
    ONE_LINE,
    FIGURES
  }

  /**
   * What a renderer may need besides the outcome.
   *
   * @param proofIsOut hears that the answer is written, and that the rest can be done without
   */
  record Request(
      SolveCommand.Options options, Console console, Budget budget, Runnable proofIsOut) {
    PrintWriter out() {
      return console.out();
    }
  }

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Use> uses;

  SolutionFormat(Use... uses) {
    this.uses = List.of(uses);
  }

  boolean has(Use use) {
    return uses.contains(use);
  }

  /** Refuses a puzzle that cannot be shown, before any time goes into the search. */
  void check(Puzzle puzzle) {
    if (has(Use.FIGURES)) {
      Figures.check(puzzle);
    }
  }

  void print(Outcome outcome, Request request) {
    if (outcome instanceof Outcome.GaveUp) {
      return;
    }
    if (request.options().counting()) {
      request.out().print(AnswerJson.count(outcome) + "\n");
    } else if (outcome instanceof Outcome.Solved solved) {
      solved(solved, request);
    } else if (outcome instanceof Outcome.Unsolvable unsolvable) {
      unsolvable(unsolvable, request);
    }
  }

  abstract void solved(Outcome.Solved solved, Request request);

  void unsolvable(Outcome.Unsolvable unsolvable, Request request) {
    if (has(Use.FIGURES)) {
      request.console().note("there is no solution to draw; without --format, solve says why not");
    }
  }
}
