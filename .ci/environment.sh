# Shared by .ci/run and .ci/slow.

# Programs are installed here once; the state of one run is deleted after it.
export CI_TOOLS=${CI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/skep-ci}
CI_WORK=$(mktemp -d)
export CI_WORK
mkdir -p "$CI_TOOLS"

clean_ups=("rm -rf '$CI_WORK'")

# Registers a command to run when the script ends; the last one registered runs first.
on_exit() {
  clean_ups=("$1" "${clean_ups[@]}")
}

clean_up() {
  local command
  for command in "${clean_ups[@]}"; do
    eval "$command" || true
  done
}
trap clean_up EXIT

set_up_services() {
  local script
  for script in .ci/setup.d/*.sh; do
    echo "Setting up $(basename "$script" .sh)"
    source "$script"
  done
}

# Runs the tests with one tag, on what has been built already.
run_tagged() {
  local tag=$1 excluded=none
  [[ $tag == slow ]] || excluded=slow
  shift
  mvn --batch-mode --no-transfer-progress package -Dbuilt -Dgroups="$tag" -DexcludedGroups="$excluded" \
    -Dsurefire.failIfNoSpecifiedTests=false "$@"
}
