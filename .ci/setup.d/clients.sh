# Python's and Node's Hive clients, and the browser that the web UI is tested in.
if [ ! -x "$CI_TOOLS/python-clients/bin/python" ]; then
  micromamba create --yes --quiet --prefix "$CI_TOOLS/python-clients" --channel conda-forge \
    python=3.11 pyhive impyla sqlalchemy thrift_sasl pure-sasl
fi
export SKEP_TEST_PYTHON="$CI_TOOLS/python-clients/bin/python"

if [ ! -d "$CI_TOOLS/node-clients/node_modules/playwright-core" ]; then
  npm install --silent --no-audit --no-fund --ignore-scripts --prefix "$CI_TOOLS/node-clients" \
    hive-driver@1.0.0 playwright-core@1.64.1
fi
export SKEP_TEST_NODE_MODULES="$CI_TOOLS/node-clients/node_modules"

if ! command -v chromium >/dev/null; then
  apt-get update --quiet=2
  DEBIAN_FRONTEND=noninteractive apt-get install --quiet=2 --no-install-recommends chromium fonts-dejavu-core >/dev/null
fi
SKEP_TEST_CHROMIUM=$(command -v chromium)
export SKEP_TEST_CHROMIUM
