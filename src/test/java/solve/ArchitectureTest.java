package solve;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.puzzle.Danger;

class ArchitectureTest {
  private static final List<String> PACKAGES =
      List.of(
          "puzzle",
          "read",
          "write",
          "referee",
          "search",
          "space",
          "backend",
          "solver",
          "render",
          "generate",
          "play",
          "cli");
  private static final JavaClasses PRODUCT = new ClassFileImporter().importPath("target/classes");

  @ParameterizedTest
  @CsvSource({
    "puzzle, ''",
    "read, puzzle",
    "write, puzzle",
    "referee, puzzle",
    "search, ''",
    "space, puzzle search",
    "backend, puzzle search space",
    "solver, puzzle referee search space backend",
    "render, puzzle referee solver",
    "generate, puzzle referee search solver",
    "play, puzzle read referee solver render"
  })
  void packagesDependOneWay(String name, String mayUse) {
    List<String> allowed = List.of((name + " " + mayUse).split(" "));
    String[] forbidden =
        PACKAGES.stream()
            .filter(other -> !allowed.contains(other))
            .map(other -> "solve." + other + "..")
            .toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage("solve." + name + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(forbidden)
        .check(PRODUCT);
  }

  @Test
  void subpackagesFormNoCycles() {
    SlicesRuleDefinition.slices().matching("solve.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @ParameterizedTest
  @CsvSource({
    "org.snakeyaml.., solve.read.yaml",
    "picocli.., solve.cli.flags",
    "org.ojalgo.., solve.backend.heuristic.."
  })
  void eachLibraryHasOneUser(String library, String user) {
    noClasses()
        .that()
        .resideOutsideOfPackage(user)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(PRODUCT);
  }

  @Test
  void onlyThePortfolioKnowsTheSearches() {
    noClasses()
        .that()
        .resideOutsideOfPackage("solve.backend..")
        .and()
        .haveNameNotMatching(".*\\.Portfolio")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("solve.backend.*..")
        .check(PRODUCT);
    SlicesRuleDefinition.slices()
        .matching("solve.backend.(*)..")
        .should()
        .notDependOnEachOther()
        .check(PRODUCT);
  }

  @Test
  void noSearchKnowsTheKindsOfRule() {
    noClasses()
        .that()
        .resideInAnyPackage("solve.space..", "solve.backend..")
        .and()
        .resideOutsideOfPackage("solve.space.rules")
        .should()
        .dependOnClassesThat()
        .areAssignableTo(Danger.class)
        .check(PRODUCT);
  }

  @Test
  void noFieldIsPublicUnlessItIsAConstant() {
    fields().that().arePublic().should().beStatic().andShould().beFinal().check(PRODUCT);
  }

  @Test
  void nothingPrintsPastTheConsole() {
    noClasses()
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .check(PRODUCT);
  }
}
