package solve.render.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.testing.Run;

/** Headless Chromium, with a clock that runs as fast as it can. */
record Browser(Path folder) {
  /** A window cannot be as narrow as a phone, but a frame can. */
  private static final String PHONE =
      """
      <!DOCTYPE html><meta charset="utf-8"><pre id="seen"></pre>
      <iframe width="360" height="640" srcdoc="%s"></iframe>
      """;

  private static final String DRIVER =
      """
      <style>html { scrollbar-width: none; }</style>
      <script>
      (async () => {
      %s
      try { %s } catch (error) { see(error.stack); }
      parent.document.getElementById('seen').textContent = seen.join('\\n');
      })();
      </script>
      """;

  /** Runs a script on a page at a phone's size, and returns each line that it passed to see. */
  List<String> drive(String page, String script) throws IOException, InterruptedException {
    String driven = page.replace("</body>", DRIVER.formatted(helpers(), script) + "</body>");
    Run run =
        open(
            PHONE.formatted(driven.replace("&", "&amp;").replace("\"", "&quot;")),
            "--virtual-time-budget=300000 --dump-dom");
    Matcher seen = Pattern.compile("(?s)<pre id=\"seen\">(.*?)</pre>").matcher(run.out());
    assertThat(seen.find()).as(run.err()).isTrue();
    return seen.group(1).lines().toList();
  }

  /** The text of a page as it is printed, with a form feed after each sheet. */
  String print(String page) throws IOException, InterruptedException {
    Run.requireProgram("pdftotext");
    open(page, "--no-pdf-header-footer --print-to-pdf=page.pdf");
    return Run.shell(folder, "pdftotext -layout page.pdf -").out();
  }

  private Run open(String page, String flags) throws IOException, InterruptedException {
    String browser = Run.requireProgram("chromium", "chromium-browser", "google-chrome");
    Files.writeString(folder.resolve("page.html"), page);
    // Chromium refuses to start its sandbox as root.
    return Run.shell(
        folder,
        """
        %s --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \\
          --disable-component-update --disable-sync --user-data-dir="$PWD/profile" \\
          $([ "$(id -u)" = 0 ] && echo --no-sandbox) %s "file://$PWD/page.html"
        """
            .formatted(browser, flags));
  }

  private static String helpers() throws IOException {
    try (InputStream input = Browser.class.getResourceAsStream("driver.js")) {
      return new String(input.readAllBytes(), UTF_8);
    }
  }
}
