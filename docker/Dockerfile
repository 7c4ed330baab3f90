# Build from the project's root: docker build -f docker/Dockerfile -t skep .
FROM maven:3-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 mvn --batch-mode --quiet -Dquick package

FROM eclipse-temurin:25-jre
RUN useradd --system --uid 10001 --home-dir /var/lib/skep skep \
    && install -d -o skep -g skep /var/lib/skep /warehouse
COPY --from=build /source/cli/target/distribution /opt/skep
COPY --chmod=755 docker/entrypoint /usr/local/bin/entrypoint
ENV PATH=/opt/skep/bin:$PATH \
    SKEP_STATE_DIR=/var/lib/skep \
    SKEP_HEALTH_PORT=10000
USER 10001
VOLUME /var/lib/skep
EXPOSE 9083 10000 10002
HEALTHCHECK --interval=10s --start-period=30s CMD ["entrypoint", "health"]
ENTRYPOINT ["entrypoint"]
CMD ["server"]
