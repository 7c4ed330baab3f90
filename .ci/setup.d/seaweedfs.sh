# SeaweedFS is the S3-compatible server of the storage tests, which start and stop it themselves.
if [ ! -x "$CI_TOOLS/seaweedfs/bin/weed" ]; then
  micromamba create --yes --quiet --prefix "$CI_TOOLS/seaweedfs" --channel conda-forge seaweedfs
fi
export SKEP_TEST_WEED="$CI_TOOLS/seaweedfs/bin/weed"
