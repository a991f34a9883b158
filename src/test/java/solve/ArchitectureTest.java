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
          "english",
          "referee",
          "search",
          "space",
          "budget",
          "answer",
          "render",
          "generate",
          "play",
          "cli");
  private static final JavaClasses PRODUCT = new ClassFileImporter().importPath("target/classes");

  @ParameterizedTest
  @CsvSource({
    "puzzle, ''",
    "english, puzzle",
    "read, puzzle english referee",
    "write, puzzle read",
    "referee, puzzle english",
    "budget, ''",
    "space, puzzle budget",
    "search, puzzle budget space",
    "answer, puzzle referee budget space search",
    "render, puzzle english referee budget answer",
    "generate, puzzle english read write referee budget answer",
    "play, puzzle english read referee budget answer render"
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
  @CsvSource({"org.snakeyaml.., solve.read.yaml", "picocli.., solve.cli.flags"})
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
        .resideOutsideOfPackage("solve.search..")
        .and()
        .haveNameNotMatching(".*\\.Portfolio.*")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("solve.search.*..")
        .check(PRODUCT);
    SlicesRuleDefinition.slices()
        .matching("solve.search.(*)..")
        .should()
        .notDependOnEachOther()
        .check(PRODUCT);
  }

  @Test
  void noSearchKnowsTheKindsOfRule() {
    noClasses()
        .that()
        .resideInAnyPackage("solve.space..", "solve.search..")
        .and()
        .resideOutsideOfPackage("solve.space")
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
