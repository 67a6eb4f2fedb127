# A GitHub Actions workflow for a repository of BASIC programs. Save it as .github/workflows/test.yml.
# It builds inkey from a submodule in the folder .inkey, which `inkey test .` skips because it is hidden.
name: test
on: [push, pull_request]
jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with: {submodules: true}
      - run: .inkey/setup build -DINKEY_WINDOW=OFF
      - run: .inkey/build/inkey test . --junit results.xml --lcov coverage.info
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          path: |
            results.xml
            coverage.info
            **/*.golden.diff.png
