<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.skep</groupId>
    <artifactId>skep</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>skep-engine</artifactId>
  <description>The interface that an engine implements, and what engines share</description>

  <dependencies>
    <dependency>
      <groupId>io.skep</groupId>
      <artifactId>skep-hiveql</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.skep</groupId>
      <artifactId>skep-formats</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
