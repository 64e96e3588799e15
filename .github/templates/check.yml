name: Check

on:
  push:
  workflow_dispatch:

permissions: {}

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: Provisional check
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
    outputs:
      # In the format of GitHub Classroom's autograding reporter.
      result: ${{ steps.notebook.outputs.result }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      # `autograder package` puts install-steps.yml here.

      - name: Check the notebook
        id: notebook
        run: '"$RUNNER_TEMP/autograder-python/bin/python" -I -X utf8 .autograder'
