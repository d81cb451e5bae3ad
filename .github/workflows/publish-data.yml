# Needs the repository variable HF_DATASET (OWNER/NAME) and the secret HF_TOKEN, with the right to write there.
name: Publish data

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  publish:
    if: vars.HF_DATASET != ''
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install .
      - run: psyling build --out "$RUNNER_TEMP/data"
      - run: psyling publish "$RUNNER_TEMP/data" --repo-id "$HF_DATASET" --tag "$GITHUB_REF_NAME"
        env:
          HF_DATASET: ${{ vars.HF_DATASET }}
          HF_TOKEN: ${{ secrets.HF_TOKEN }}
