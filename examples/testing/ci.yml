# A GitHub Actions workflow for a repository of BASIC programs. Save it as .github/workflows/test.yml.
# It expects inkey's source in the folder .inkey, as a submodule for instance.
name: test
on: [push, pull_request]
jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git
      - uses: actions/checkout@v4
        with: {submodules: true}
      - run: ./setup.sh && cmake -S . -B build -DBUILD_TESTING=OFF && cmake --build build -j 2
        working-directory: .inkey
      - run: .inkey/build/inkey test . --junit results.xml --lcov coverage.info
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          path: |
            results.xml
            coverage.info
            **/*.golden.diff.png
