name: Desktop

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package-and-launch:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            app: out/desktop/win-unpacked/Warren.exe
          - os: macos-latest
            app: out/desktop/mac-arm64/Warren.app/Contents/MacOS/Warren
          - os: ubuntu-latest
            app: out/desktop/linux-unpacked/warren
            display: xvfb-run --auto-servernum
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          # Electron's installer and electron-builder's rebuilder ask for 22.
          node-version: 22
          cache: npm
      - name: Package
        run: npm run package
        env:
          # The signature is ad hoc, so a pull request can learn no secret from it.
          CSC_FOR_PULL_REQUEST: true
      - name: Launch
        run: ${{ matrix.display }} npx playwright test --config test/desktop/playwright.config.ts
        env:
          WARREN_APP: ${{ matrix.app }}
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: warren-${{ matrix.os }}
          path: |
            out/desktop/*.exe
            out/desktop/*.dmg
            out/desktop/*.AppImage
            test-results
