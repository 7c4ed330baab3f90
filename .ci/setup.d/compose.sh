# Docker Compose alone, with no engine: it validates docker/compose.yaml for the test that runs it.
if [[ ! -d $CI_TOOLS/compose ]]; then
  micromamba create --quiet --yes --prefix "$CI_TOOLS/compose" --channel conda-forge docker-compose
fi
SKEP_TEST_COMPOSE=$(find "$CI_TOOLS/compose" -name docker-compose -type f -perm -u+x -print -quit)
export SKEP_TEST_COMPOSE
