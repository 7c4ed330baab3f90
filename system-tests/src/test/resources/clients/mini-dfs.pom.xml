<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>io.skep.clients</groupId>
  <artifactId>mini-dfs</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client-minicluster</artifactId>
      <version>3.5.0</version>
    </dependency>
    <!-- MiniDFSCluster is test code, and links against JUnit's assertions. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <version>6.1.3</version>
    </dependency>
  </dependencies>
</project>
