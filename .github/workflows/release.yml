# On a tag such as v0.1.0: makes the downloads, tries them, and publishes them and the playground.
name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: >
          apt-get update && apt-get install -y --no-install-recommends ca-certificates git bzip2 unzip
          debootstrap xvfb xauth xdotool x11-apps imagemagick libgl1-mesa-dri wine wine64
      - uses: actions/checkout@v4
      - name: The tag is the version
        run: grep "^project(inkey VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - uses: actions/setup-node@v4
        with: {node-version: 20}
      - uses: mamba-org/setup-micromamba@v2
        with: {init-shell: none}
      - run: ./setup release
      - run: tests/download/linux
      - run: tests/download/windows build-package/inkey
      - uses: actions/upload-artifact@v4
        with: {name: dist, path: dist}
      - run: unzip -q dist/inkey-*-playground.zip && mv inkey-*-playground site
      - uses: actions/upload-pages-artifact@v3
        with: {path: site}

  downloads:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {name: dist, path: dist}
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  playground:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
