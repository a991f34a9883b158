package solve.puzzle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a puzzle says about itself, for people.
 *
 * @param params each param as {@code --set} would write it, such as {@code n=3}
 */
public record Story(
    String title, @Nullable String description, @Nullable String source, List<String> params) {}
