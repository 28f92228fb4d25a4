# Publishes the site. In your fork, set Settings > Pages > Source to "GitHub Actions",
# then choose Actions > Pages > Run workflow.
name: Pages
on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Installing builds it too.
      - run: npm ci
      - run: node dist/server/cli.js site --programs --out dist/site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site
      - id: deploy
        uses: actions/deploy-pages@v4
