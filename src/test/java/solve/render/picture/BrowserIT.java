package solve.render.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solve.testing.Run;

class BrowserIT {
  /** Works the controls as a user would, and leaves what it saw as the page's title. */
  private static final String DRIVER =
      """
      <script>
      const seen = [];
      const look = () => seen.push([...document.querySelectorAll('.land')].map((land) => land.innerText.trim().split(/\\s+/).join(' ')).join(' / '));
      const press = (key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      look();
      press('ArrowRight');
      look();
      for (let i = 1; i < 9; i++) document.getElementById('next').click();
      look();
      document.getElementById('scrub').value = 3;
      document.getElementById('scrub').dispatchEvent(new Event('input'));
      look();
      press(' ');
      setTimeout(() => { look(); document.title = seen.join('; '); }, 30000);
      </script>
      """;

  @Test
  void steppingAndPlayingToTheEndPutsEveryoneAcross(@TempDir Path folder) throws Exception {
    String browser = Run.requireProgram("chromium", "chromium-browser", "google-chrome");
    Files.writeString(
        folder.resolve("page.html"),
        Run.solve("monsters --format html").out().replace("</body>", DRIVER + "</body>"));
    // Chromium refuses to start its sandbox as root.
    Run run =
        Run.shell(
            folder,
            browser
                + """
                 --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \\
                  --disable-component-update --disable-sync --user-data-dir="$PWD/profile" \\
                  $([ "$(id -u)" = 0 ] && echo --no-sandbox) --virtual-time-budget=40000 --dump-dom "file://$PWD/page.html"
                """);
    String across = "near / far A B C a b c";
    assertThat(run.out())
        .as(run.err())
        .contains(
            "<title>"
                + String.join(
                    "; ",
                    "near A B C a b c / far",
                    "near A B C / far a b c",
                    across,
                    "near A a / far B C b c",
                    across)
                + "</title>");
  }
}
