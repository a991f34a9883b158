package solve.cli.command;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.answer.Explanation;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.budget.Budget;
import solve.budget.Limit;
import solve.cli.console.Exit;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.render.data.AnswerJson;
import solve.render.data.ExplanationJson;
import solve.render.text.ExplanationText;
import solve.render.text.Report;
import solve.render.text.SolutionText;
import solve.render.text.WhyNotText;

/** {@code solve explain}: why the answer is the answer. */
public final class ExplainCommand {
  private static final Flag FORMAT = Flag.format(Format.values());

  public static final Command COMMAND =
      new Command(
          Syntax.of("explain PUZZLE", "why the answer is the answer, with a proof")
              .with(List.of(FORMAT), PuzzleFlags.WITH_MIN, Limits.FLAGS),
          (arguments, context) -> new ExplainCommand(arguments).run(context));

  private enum Format {
    TEXT,
    MARKDOWN,
    JSON
  }

  private final Arguments arguments;
  private final Format format;
  private volatile Question question = Question.PLAN;

  /** The answer, once it is known and only its explanation is still to come. */
  private volatile @Nullable Outcome answer;

  private ExplainCommand(Arguments arguments) {
    this.arguments = arguments;
    this.format = arguments.choice(FORMAT, Format.values());
  }

  private Exit run(Context context) {
    return Limit.guard(() -> context.timed(this::explain), limit -> cutShort(limit, context));
  }

  /** Text has the answer before any explanation. JSON is one object, so it is still to come. */
  private Exit cutShort(Limit limit, Context context) {
    Outcome known = answer;
    if (format == Format.JSON) {
      (known == null ? AnswerJson.limit(limit) : AnswerJson.outcome(known, question, false))
          .print(context.out());
    }
    if (known == null) {
      return context.limits().explain(limit);
    }
    context.console().note("a limit cut the explanation short");
    return exitFor(known);
  }

  private static Exit exitFor(Outcome outcome) {
    return outcome instanceof Outcome.Solved ? Exit.YES : Exit.NO;
  }

  private Exit explain(Context context) {
    Context.Asked asked = context.ask(arguments);
    question = new Question(Question.Detail.PLAN, false, asked.least());
    Budget budget = context.limits().budget();
    Outcome outcome = context.limits().solver(budget).answer(asked.puzzle(), question);
    if (outcome instanceof Outcome.GaveUp gaveUp) {
      if (format == Format.JSON) {
        AnswerJson.outcome(outcome, question, false).print(context.out());
      } else {
        SolutionText.printBestSoFar(gaveUp, context.console().newReport(format == Format.MARKDOWN));
      }
      return context.limits().explain(gaveUp.limit());
    }
    context.console().settle(exitFor(outcome));
    answer = outcome;
    if (format == Format.JSON) {
      ExplanationJson.of(new Explanation(outcome, budget), question).print(context.out());
      return exitFor(outcome);
    }
    Report report = context.console().newReport(format == Format.MARKDOWN);
    if (outcome instanceof Outcome.Unsolvable none) {
      WhyNotText.print(none, question.least(), budget, report);
    } else if (outcome instanceof Outcome.Solved solved) {
      ExplanationText.printAnswer(solved, report);
    }
    report.flush();
    new ExplanationText(new Explanation(outcome, budget), report).print();
    return exitFor(outcome);
  }
}
