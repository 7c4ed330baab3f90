# A terminal for the shell's tests, and a real Java 8 for the driver's.
if [[ ! -x $CI_TOOLS/tmux/bin/tmux ]] && ! command -v tmux >/dev/null; then
  micromamba create --quiet --yes --prefix "$CI_TOOLS/tmux" --channel conda-forge tmux
fi
export PATH=$PATH:$CI_TOOLS/tmux/bin

if [[ ! -x $CI_TOOLS/java8/bin/java ]]; then
  micromamba create --quiet --yes --prefix "$CI_TOOLS/java8" --channel conda-forge openjdk=8
fi
export SKEP_TEST_JAVA_8=$CI_TOOLS/java8/bin/java
