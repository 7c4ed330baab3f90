package io.skep.system;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** The boundaries that docs/architecture.md describes. */
class ModuleBoundariesTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("/io/skep/system/"))
          .withImportOption(location -> !location.contains("/io/skep/benchmarks/"))
          .withImportOption(location -> !location.contains("/io/skep/thrift/"))
          .importPackages("io.skep");

  @Test
  void modulesDependOnlyOnThoseBelowThem() {
    DescribedPredicate<JavaClass> sharedEngine =
        JavaClass.Predicates.resideInAPackage("io.skep.engine..")
            .and(
                JavaClass.Predicates.resideOutsideOfPackages(
                    "io.skep.engine.duckdb..", "io.skep.engine.spark.."));
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("core")
        .definedBy("io.skep.core..")
        .layer("transport")
        .definedBy("io.skep.transport..")
        .layer("hiveql")
        .definedBy("io.skep.hiveql..")
        .layer("warehouse")
        .definedBy("io.skep.warehouse..")
        .layer("formats")
        .definedBy("io.skep.formats..")
        .layer("metastore")
        .definedBy("io.skep.metastore..")
        .layer("engine")
        .definedBy(sharedEngine)
        .layer("duckdb")
        .definedBy("io.skep.engine.duckdb..")
        .layer("server")
        .definedBy("io.skep.server..")
        .layer("driver")
        .definedBy("io.skep.jdbc..")
        .layer("cli")
        .definedBy("io.skep.cli..")
        .whereLayer("core")
        .mayNotAccessAnyLayer()
        .whereLayer("driver")
        .mayNotAccessAnyLayer()
        .whereLayer("transport")
        .mayOnlyAccessLayers("core")
        .whereLayer("hiveql")
        .mayOnlyAccessLayers("core")
        .whereLayer("warehouse")
        .mayOnlyAccessLayers("core")
        .whereLayer("formats")
        .mayOnlyAccessLayers("core", "warehouse")
        .whereLayer("metastore")
        .mayOnlyAccessLayers("core", "warehouse", "transport")
        .whereLayer("engine")
        .mayOnlyAccessLayers("core", "hiveql", "warehouse", "formats")
        .whereLayer("duckdb")
        .mayOnlyAccessLayers("core", "hiveql", "warehouse", "formats", "engine")
        .whereLayer("cli")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("driver")
        .mayOnlyBeAccessedByLayers("cli")
        .check(PRODUCT);
  }

  @Test
  void thriftTypesStopAtTheEdge() {
    noClasses()
        .that()
        .resideOutsideOfPackages("io.skep.jdbc..", "io.skep.metastore..", "io.skep.server.thrift..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.skep.thrift..")
        .check(PRODUCT);
  }

  @Test
  void onlyUsersCodeMeetsHivesClasses() {
    noClasses()
        .that()
        .resideOutsideOfPackages("io.skep.udf..", "io.skep.formats.orc..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.hive..", "org.apache.hadoop.hive..")
        .check(PRODUCT);
  }
}
