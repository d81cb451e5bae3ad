# Validates submitted results, and deploys the site from main. In the settings, Pages' source must be GitHub Actions.
name: Leaderboard

on:
  push:
    branches: [main]
  pull_request:
    paths: ["results/**"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install .
      # validate passes over a hosted run's stored answers, which must not be committed.
      - run: test -z "$(git ls-files 'results/*/.answers/*')"
      - run: psyling validate results
      - run: psyling leaderboard results --out "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  deploy:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
