packages:
  - packages/*
  - apps/*
  - examples/*

# A fresh clone installs on its first `pnpm demo` or `pnpm test`.
verifyDepsBeforeRun: install
# Any pnpm 10 will do; turbo only needs `packageManager` to be present.
managePackageManagerVersions: false
# Newer majors do not run on Node 20.
updateNotifier: false
# Optional peers, such as the local embedding runtime, are large and stay opt-in.
autoInstallPeers: false
# Any test may import these. The root cannot list them: npm reads it to install from git, and refuses `workspace:`.
publicHoistPattern:
  - "@evolver/test-rig"
  - "@evolver/testing"
ignoredBuiltDependencies:
  - "@photostructure/sqlite"
  - cpu-features
  - esbuild
  - ssh2
# Native codecs for the demo shell's `tar`, which the demo leaves out.
ignoredOptionalDependencies:
  - "@mongodb-js/zstd"
  - node-liblzma
