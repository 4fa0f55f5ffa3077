name: Pages

# An owner must first choose "GitHub Actions" as the source in the repository's Pages settings.
on:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version-file: web/jvm/.java-version
      - run: web/build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist
      - uses: actions/deploy-pages@v5
        id: deployment
