- name: Set up Python
  id: python
  uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
  with:
    python-version: "3.14"

- name: Restore the packages
  id: cache
  uses: actions/cache/restore@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
  with:
    path: ${{ runner.temp }}/autograder-python
    key: autograder-${{ runner.arch }}-${{ steps.python.outputs.python-version }}-${{ hashFiles('.autograder/*.txt') }}

- name: Install the packages
  run: python -I .autograder/install.py "$RUNNER_TEMP/autograder-python"

# Saved here, before any notebook runs. At the end of a job, only a green one would save it.
- name: Save the packages
  if: steps.cache.outputs.cache-hit != 'true'
  uses: actions/cache/save@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
  with:
    path: ${{ runner.temp }}/autograder-python
    key: ${{ steps.cache.outputs.cache-primary-key }}
