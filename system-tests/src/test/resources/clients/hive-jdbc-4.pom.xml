<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>io.skep.clients</groupId>
  <artifactId>hive-jdbc-4</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>org.apache.hive</groupId>
      <artifactId>hive-jdbc</artifactId>
      <version>4.1.0</version>
      <classifier>standalone</classifier>
    </dependency>
  </dependencies>
</project>
