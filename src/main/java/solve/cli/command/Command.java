package solve.cli.command;

import java.util.function.BiFunction;
import solve.cli.console.Exit;
import solve.cli.flags.Arguments;
import solve.cli.flags.Syntax;

/** What a command accepts, and what it does. Its help is {@code solve/cli/WORD.txt}. */
public record Command(Syntax syntax, BiFunction<Arguments, Context, Exit> action) {}
