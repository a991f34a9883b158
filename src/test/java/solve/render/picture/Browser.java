package solve.render.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import solve.testing.Run;

/**
 * A headless browser with a fresh profile, which many tests can share. It is driven through its own
 * debugging port on the loopback interface. Chromium and Firefox name their commands differently,
 * but both take them as JSON over a WebSocket.
 */
abstract class Browser implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  final Path folder;
  private final Process process;
  private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
  private final List<JsonNode> unread = new ArrayList<>();
  private @Nullable WebSocket socket;
  private int commands;
  private int pages;

  private Browser(Path folder, List<String> command) throws IOException {
    this.folder = folder;
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().putAll(Map.of("HOME", folder.toString(), "TMPDIR", folder.toString()));
    this.process = builder.start();
  }

  abstract void resize(int width, int height) throws Exception;

  abstract void load(Path file) throws Exception;

  abstract void reload() throws Exception;

  /** Evaluates an expression whose value is a string. */
  abstract String evaluate(String expression) throws Exception;

  /** Prints the page to a PDF, in Base64. */
  abstract String pdf(Paper paper) throws Exception;

  /** A size of paper, in inches. */
  enum Paper {
    A4(8.27, 11.69),
    LETTER(8.5, 11);

    final double width;
    final double height;

    Paper(double width, double height) {
      this.width = width;
      this.height = height;
    }
  }

  /**
   * Opens the page that a command writes, with the helpers of {@code driver.js} and no saved game.
   *
   * @param command "solve" for the page of a solution, or "play" for the game
   * @param puzzle a built-in with its flags, or the text of a puzzle file
   */
  void open(String command, String puzzle) throws Exception {
    String operand = puzzle.contains(":") ? "-" : puzzle;
    String prefix = command.equals("solve") ? "" : command + " ";
    Run run = Run.solve(prefix + operand + " --format html", puzzle);
    assertThat(run.exit()).as(run.err()).isZero();
    openPage(run.out());
  }

  void openPage(String html) throws Exception {
    try (InputStream input = Browser.class.getResourceAsStream("driver.js")) {
      String driver = "<script>{" + new String(input.readAllBytes(), UTF_8) + "}</script>";
      Path file = folder.resolve("page" + ++pages + ".html");
      load(Files.writeString(file, html.replace("</head>", driver + "</head>")));
    }
  }

  /** Runs a script on the open page, and returns each line that it passed to {@code see}. */
  List<String> run(String script) throws Exception {
    return evaluate("drive(() => {" + script + "\n})").lines().toList();
  }

  /** The text of each sheet when the open page is printed. */
  List<String> print(Paper paper) throws Exception {
    Run.requireProgram("pdftotext");
    Files.write(folder.resolve("page.pdf"), Base64.getDecoder().decode(pdf(paper)));
    return List.of(Run.shell(folder, "pdftotext -layout page.pdf -").out().split("\f"));
  }

  /** Connects to the address that the browser prints when it has started. */
  void connect(String path) throws Exception {
    CompletableFuture<String> address = new CompletableFuture<>();
    Thread reader = new Thread(() -> findAddress(process.inputReader(UTF_8), address));
    reader.setDaemon(true);
    reader.start();
    WebSocket.Listener listener =
        new WebSocket.Listener() {
          private final StringBuilder message = new StringBuilder();

          @Override
          public @Nullable CompletionStage<?> onText(
              WebSocket from, CharSequence part, boolean isLast) {
            message.append(part);
            if (isLast) {
              inbox.add(message.toString());
              message.setLength(0);
            }
            from.request(1);
            return null;
          }
        };
    URI uri = URI.create(address.get(5, MINUTES) + path);
    assertThat(uri.getHost()).isEqualTo("127.0.0.1");
    HttpClient client = HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
    socket = client.newWebSocketBuilder().buildAsync(uri, listener).get(5, MINUTES);
  }

  /** Reads the output to its end, so that the browser never blocks on a full pipe. */
  private static void findAddress(BufferedReader output, CompletableFuture<String> address) {
    StringBuilder log = new StringBuilder();
    try {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        log.append(line).append('\n');
        if (line.contains("listening on ws://")) {
          address.complete(line.substring(line.indexOf("ws://")).strip());
        }
      }
    } catch (IOException e) {
      log.append(e);
    }
    address.completeExceptionally(new IOException("the browser ended:\n" + log));
  }

  /** Sends a command, and returns its result. The session is Chromium's name for a tab. */
  JsonNode send(@Nullable String session, String method, Map<String, ?> params) throws Exception {
    int id = ++commands;
    var command = JSON.createObjectNode().put("id", id).put("method", method);
    command.set("params", JSON.valueToTree(params));
    if (session != null) {
      command.put("sessionId", session);
    }
    unread.clear();
    socket.sendText(command.toString(), true).get(5, MINUTES);
    JsonNode reply = receive(message -> message.path("id").asInt() == id);
    assertThat(reply.has("error")).as("%s gave %s", method, reply).isFalse();
    return reply.get("result");
  }

  /** Waits for a message that has come since the last command was sent. */
  JsonNode receive(Predicate<JsonNode> isWanted) throws Exception {
    while (unread.stream().noneMatch(isWanted)) {
      String message = inbox.poll(5, MINUTES);
      assertThat(message).as("the browser answers").isNotNull();
      unread.add(JSON.readTree(message));
    }
    return unread.stream().filter(isWanted).findFirst().orElseThrow();
  }

  @Override
  public void close() {
    List<ProcessHandle> all = new ArrayList<>(process.descendants().toList());
    all.add(process.toHandle());
    all.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  /** Chromium, through the DevTools protocol. */
  static final class Chromium extends Browser {
    private static final String FLAGS =
        "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
            + " --disable-component-update --disable-sync --remote-debugging-port=0 about:blank";

    private final String tab;

    Chromium(Path folder) throws Exception {
      super(folder, command(folder));
      try {
        connect("");
        JsonNode target = send(null, "Target.createTarget", Map.of("url", "about:blank"));
        Map<String, ?> params = Map.of("targetId", target.get("targetId"), "flatten", true);
        tab = send(null, "Target.attachToTarget", params).get("sessionId").asText();
        send(tab, "Page.enable", Map.of());
      } catch (Exception | AssertionError e) {
        close();
        throw e;
      }
    }

    private static List<String> command(Path folder) {
      List<String> command = new ArrayList<>();
      command.add(Run.requireProgram("chromium", "chromium-browser", "google-chrome"));
      command.add("--user-data-dir=" + folder.resolve("profile"));
      // Chromium refuses to start its sandbox as root.
      if (System.getProperty("user.name").equals("root")) {
        command.add("--no-sandbox");
      }
      command.addAll(List.of(FLAGS.split(" ")));
      return command;
    }

    @Override
    void resize(int width, int height) throws Exception {
      send(
          tab,
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", width < 600));
    }

    void reduceMotion(boolean isReduced) throws Exception {
      Map<String, ?> feature =
          Map.of("name", "prefers-reduced-motion", "value", isReduced ? "reduce" : "");
      send(tab, "Emulation.setEmulatedMedia", Map.of("features", List.of(feature)));
    }

    /** Presses or releases the real mouse button, at a point that is given as "x | y". */
    void mouse(String type, String point) throws Exception {
      int[] at = Arrays.stream(point.split(" \\| ")).mapToInt(Integer::parseInt).toArray();
      send(
          tab,
          "Input.dispatchMouseEvent",
          Map.of("type", type, "x", at[0], "y", at[1], "button", "left", "clickCount", 1));
    }

    /** Presses the real key, since a script's own events never press a button. */
    void pressSpace() throws Exception {
      for (String type : List.of("keyDown", "keyUp")) {
        send(
            tab,
            "Input.dispatchKeyEvent",
            Map.of("type", type, "key", " ", "text", " ", "windowsVirtualKeyCode", 32));
      }
    }

    @Override
    void load(Path file) throws Exception {
      navigate("Page.navigate", Map.of("url", file.toUri().toString()));
    }

    @Override
    void reload() throws Exception {
      navigate("Page.reload", Map.of());
    }

    private void navigate(String method, Map<String, ?> params) throws Exception {
      send(tab, method, params);
      receive(message -> message.path("method").asText().equals("Page.loadEventFired"));
    }

    @Override
    String evaluate(String expression) throws Exception {
      JsonNode result = send(tab, "Runtime.evaluate", Map.of("expression", expression));
      assertThat(result.has("exceptionDetails")).as(result.toString()).isFalse();
      return result.at("/result/value").asText();
    }

    @Override
    String pdf(Paper paper) throws Exception {
      Map<String, ?> size = Map.of("paperWidth", paper.width, "paperHeight", paper.height);
      return send(tab, "Page.printToPDF", size).get("data").asText();
    }
  }

  /** Firefox, through WebDriver BiDi. */
  static final class Firefox extends Browser {
    /**
     * These turn off all use of the network. Pages come from files, so no name is ever resolved.
     */
    private static final String PREFERENCES =
        """
        user_pref("network.dns.disabled", true);
        user_pref("network.trr.mode", 5);
        user_pref("network.proxy.type", 0);
        user_pref("network.captive-portal-service.enabled", false);
        user_pref("network.connectivity-service.enabled", false);
        user_pref("app.normandy.enabled", false);
        user_pref("app.update.disabledForTesting", true);
        user_pref("browser.newtabpage.enabled", false);
        user_pref("browser.region.update.enabled", false);
        user_pref("browser.safebrowsing.update.enabled", false);
        user_pref("browser.search.update", false);
        user_pref("datareporting.policy.dataSubmissionEnabled", false);
        user_pref("dom.push.connection.enabled", false);
        user_pref("extensions.update.enabled", false);
        user_pref("media.gmp-manager.updateEnabled", false);
        """;

    private final String tab;

    Firefox(Path folder) throws Exception {
      super(folder, command(folder));
      try {
        connect("/session");
        send(null, "session.new", Map.of("capabilities", Map.of()));
        tab = send(null, "browsingContext.create", Map.of("type", "tab")).get("context").asText();
      } catch (Exception | AssertionError e) {
        close();
        throw e;
      }
    }

    private static List<String> command(Path folder) throws IOException {
      String program = Run.requireProgram("firefox-esr", "firefox");
      Path profile = Files.createDirectory(folder.resolve("profile"));
      Files.writeString(profile.resolve("user.js"), PREFERENCES);
      return List.of(
          program,
          "--headless",
          "--no-remote",
          "--profile",
          profile.toString(),
          "--remote-debugging-port=0",
          "about:blank");
    }

    @Override
    void resize(int width, int height) throws Exception {
      Map<String, ?> size = Map.of("width", width, "height", height);
      send(null, "browsingContext.setViewport", Map.of("context", tab, "viewport", size));
    }

    @Override
    void load(Path file) throws Exception {
      String url = file.toUri().toString();
      send(
          null, "browsingContext.navigate", Map.of("context", tab, "url", url, "wait", "complete"));
    }

    @Override
    void reload() throws Exception {
      send(null, "browsingContext.reload", Map.of("context", tab, "wait", "complete"));
    }

    @Override
    String evaluate(String expression) throws Exception {
      Map<String, ?> params =
          Map.of("expression", expression, "target", Map.of("context", tab), "awaitPromise", false);
      JsonNode result = send(null, "script.evaluate", params);
      assertThat(result.has("exceptionDetails")).as(result.toString()).isFalse();
      return result.at("/result/value").asText();
    }

    @Override
    String pdf(Paper paper) throws Exception {
      Map<String, ?> size = Map.of("width", 2.54 * paper.width, "height", 2.54 * paper.height);
      return send(null, "browsingContext.print", Map.of("context", tab, "page", size))
          .get("data")
          .asText();
    }
  }
}
