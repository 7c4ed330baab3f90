<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.skep</groupId>
    <artifactId>skep</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>skep-server</artifactId>
  <description>Sessions, operations and statements behind the HiveServer2 protocol</description>

  <dependencies>
    <dependency>
      <groupId>io.skep</groupId>
      <artifactId>skep-engine-duckdb</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.skep</groupId>
      <artifactId>skep-metastore-service</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.skep</groupId>
      <artifactId>skep-thrift-idl</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.skep</groupId>
      <artifactId>skep-transport</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>io.micrometer</groupId>
      <artifactId>micrometer-registry-prometheus</artifactId>
      <version>1.18.0</version>
    </dependency>
  </dependencies>
</project>
