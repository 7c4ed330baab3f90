# MySQL, two metastores and a server, with authentication on. See docs/deployment.md.
name: skep

x-skep: &skep
  image: skep
  build:
    context: ..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  stop_grace_period: 1m

x-metastore: &metastore
  <<: *skep
  command: [metastore]
  depends_on:
    mysql:
      condition: service_healthy
  environment:
    SKEP_HEALTH_PORT: "9083"
    SKEP_USERS: server=${SERVICE_PASSWORD:?set SERVICE_PASSWORD}
    SKEP_SETTINGS: |
      javax.jdo.option.ConnectionURL=jdbc:mysql://mysql:3306/skep
      javax.jdo.option.ConnectionUserName=skep
      javax.jdo.option.ConnectionPassword=${MYSQL_PASSWORD:?set MYSQL_PASSWORD}
      hive.metastore.port=9083
      hive.metastore.thrift.bind.host=0.0.0.0
      hive.metastore.warehouse.dir=/warehouse
      hive.server2.authentication=FILE
      skep.metastore.trusted.users=server
  volumes:
    - warehouse:/warehouse

services:
  mysql:
    image: mysql:8.4
    restart: unless-stopped
    environment:
      MYSQL_DATABASE: skep
      MYSQL_USER: skep
      MYSQL_PASSWORD: ${MYSQL_PASSWORD:?set MYSQL_PASSWORD}
      MYSQL_RANDOM_ROOT_PASSWORD: "yes"
    healthcheck:
      test: [CMD, mysqladmin, ping, --host=127.0.0.1, --silent]
      interval: 5s
      start_period: 1m
    volumes:
      - mysql:/var/lib/mysql

  metastore-a: *metastore
  metastore-b: *metastore

  server:
    <<: *skep
    command: [server]
    depends_on:
      metastore-a:
        condition: service_healthy
      metastore-b:
        condition: service_healthy
    environment:
      SKEP_HEALTH_PORT: "10000"
      SKEP_USERS: admin=${ADMIN_PASSWORD:?set ADMIN_PASSWORD}
      SKEP_SETTINGS: |
        hive.metastore.uris=thrift://metastore-a:9083,thrift://metastore-b:9083
        hive.metastore.client.plain.username=server
        skep.metastore.client.password=${SERVICE_PASSWORD:?set SERVICE_PASSWORD}
        hive.metastore.warehouse.dir=/warehouse
        hive.server2.authentication=FILE
        hive.server2.thrift.bind.host=0.0.0.0
        hive.server2.thrift.port=10000
        hive.server2.webui.host=0.0.0.0
        hive.server2.webui.port=10002
        hive.users.in.admin.role=admin
    ports:
      - 127.0.0.1:10000:10000
      - 127.0.0.1:10002:10002
    volumes:
      - server:/var/lib/skep
      - warehouse:/warehouse

volumes:
  mysql:
  server:
  warehouse:
