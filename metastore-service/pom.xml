<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.skep</groupId>
    <artifactId>skep</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>skep-metastore-service</artifactId>
  <description>The SQL store, its Thrift service and the failover client</description>

  <dependencies>
    <dependency>
      <groupId>io.skep</groupId>
      <artifactId>skep-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.skep</groupId>
      <artifactId>skep-warehouse</artifactId>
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
  </dependencies>
</project>
