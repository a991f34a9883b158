package solve.cli.command;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.answer.Diagnosis;
import solve.answer.Explanation;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.answer.WhyNot;
import solve.budget.Budget;
import solve.budget.GiveUp;
import solve.cli.console.Exit;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.puzzle.Puzzle;
import solve.render.data.AnswerJson;
import solve.render.data.ExplanationJson;
import solve.render.data.Json;
import solve.render.text.ExplanationText;
import solve.render.text.Report;
import solve.render.text.WhyNotText;

/** {@code solve explain}: why the answer is the answer. */
public final class ExplainCommand {
  private static final Flag FORMAT = Flag.format(Format.values());

  public static final Command COMMAND =
      new Command(
          Syntax.of(
              "explain",
              List.of("PUZZLE"),
              "why the answer is the answer, with a proof",
              List.of(FORMAT),
              PuzzleFlags.WITH_MIN,
              Limits.FLAGS),
          (arguments, context) -> new ExplainCommand(arguments).run(context));

  private enum Format {
    TEXT,
    MARKDOWN,
    JSON
  }

  private final Arguments arguments;
  private final Format format;
  private final Question question;

  /** The exit code, once the answer has been written and only its explanation is still to come. */
  private volatile @Nullable Exit answered;

  private ExplainCommand(Arguments arguments) {
    this.arguments = arguments;
    this.format = arguments.choice(FORMAT, Format.values());
    this.question = new Question(Question.Detail.PLAN, false, PuzzleFlags.least(arguments));
  }

  private Exit run(Context context) {
    try {
      return context.timed(this::explain);
    } catch (GiveUp e) {
      Exit exit = answered;
      if (exit != null) {
        context.console().note("the time limit cut the explanation short");
        return exit;
      }
      if (format == Format.JSON) {
        Json.line(context.out(), AnswerJson.limit(Flag.keyword(e.limit())));
      }
      throw e;
    }
  }

  private Exit explain(Context context) {
    Puzzle puzzle = context.puzzle(arguments);
    Budget budget = context.limits().budget();
    Outcome outcome = context.limits().solver(budget).answer(puzzle, question);
    if (outcome instanceof Outcome.GaveUp gaveUp) {
      if (format == Format.JSON) {
        Json.line(context.out(), AnswerJson.outcome(outcome, question, false));
      }
      return context.limits().explain(gaveUp.limit());
    }
    Exit exit = outcome instanceof Outcome.Solved ? Exit.YES : Exit.NO;
    context.console().settle(exit);
    if (format == Format.JSON) {
      Json.line(context.out(), ExplanationJson.of(new Explanation(outcome, budget), question));
      return exit;
    }
    Report report = context.console().newReport(format == Format.MARKDOWN);
    if (outcome instanceof Outcome.Unsolvable none) {
      WhyNotText whyNot = new WhyNotText(none.puzzle(), report);
      whyNot.printProof(WhyNot.of(none));
      report.flush();
      answered = exit;
      whyNot.printAdvice(new Diagnosis(none, question.least(), budget));
    } else if (outcome instanceof Outcome.Solved solved) {
      ExplanationText.printAnswer(solved, report);
      report.flush();
      answered = exit;
    }
    new ExplanationText(new Explanation(outcome, budget), report).print();
    return exit;
  }
}
