<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.skep</groupId>
    <artifactId>skep</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>skep-benchmarks</artifactId>
  <description>Benchmarks that report ratios measured in one run</description>

  <dependencies>
    <dependency>
      <groupId>io.skep</groupId>
      <artifactId>skep-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.trino.tpcds</groupId>
      <artifactId>tpcds</artifactId>
      <version>1.4</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Other projects' drivers and TPC-DS's queries, each loaded by a class loader of its own. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>drivers</id>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.apache.hive</groupId>
                  <artifactId>hive-jdbc</artifactId>
                  <version>4.1.0</version>
                  <classifier>standalone</classifier>
                </artifactItem>
                <artifactItem>
                  <groupId>io.trino</groupId>
                  <artifactId>trino-jdbc</artifactId>
                  <version>434</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.apache.spark</groupId>
                  <artifactId>spark-sql_2.13</artifactId>
                  <version>4.1.2</version>
                  <classifier>tests</classifier>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}/drivers</outputDirectory>
              <stripVersion>true</stripVersion>
            </configuration>
          </execution>
          <execution>
            <!-- What the distribution lacks of the benchmarks' own class path. -->
            <id>libraries</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeGroupIds>io.trino.tpcds,com.google.guava</includeGroupIds>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
