version: "2"

run:
  # Fyne's software driver: the window's packages are linted without C.
  build-tags: [ci]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    misspell:
      # With no locale it finds typos, and leaves both our colour and Go's color alone.
      mode: restricted
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      # Errors are sentences for the player, and may open with a name.
      checks: [all, -ST1005, -QF1008]
    depguard:
      # Imports point one way. Only the mains and the tests wire layers together.
      #
      #   ui → app → storage → game          syncserver → sync/api → game
      #          └─→ sync ───→ game          anyone but game may read assets
      rules:
        fyne:
          list-mode: lax
          files: [$all, "!$test", "!${config-path}/ui/**", "!${config-path}/app/emberdeep/**"]
          deny:
            - { pkg: fyne.io/, desc: only ui and the window's main use Fyne }
        screens:
          list-mode: lax
          files: ["${config-path}/ui/internal/**", "!$test", "!${config-path}/ui/internal/kit/**", "!${config-path}/ui/internal/uitest/**"]
          deny:
            - { pkg: fyne.io/, desc: "screens reach Fyne, and its input types, only through the kit" }
        ui:
          list-mode: lax
          files: ["${config-path}/ui/**", "!$test"]
          allow: [emberdeep/ui, emberdeep/app, emberdeep/game/, emberdeep/assets]
          deny:
            - { pkg: emberdeep/, desc: ui reaches the save and the server through app }
        app:
          list-mode: lax
          files: ["${config-path}/app/**", "!$test", "!${config-path}/app/emberdeep/*.go", "!${config-path}/app/embertool/*.go"]
          allow: [emberdeep/app, emberdeep/storage, emberdeep/sync/, emberdeep/game/, emberdeep/assets]
          deny:
            - { pkg: emberdeep/, desc: app knows neither the screens nor the server's insides }
        storage:
          list-mode: lax
          files: ["${config-path}/storage/**", "!$test"]
          allow: [emberdeep/storage, emberdeep/game/, emberdeep/assets]
          deny:
            - { pkg: emberdeep/, desc: storage knows only game and assets }
        sync:
          list-mode: lax
          files: ["${config-path}/sync/**", "!$test"]
          allow: [emberdeep/sync/, emberdeep/game/, emberdeep/assets]
          deny:
            - { pkg: emberdeep/, desc: sync knows only game and assets }
        syncserver:
          list-mode: lax
          files: ["${config-path}/syncserver/*/**", "!$test"]
          allow: [emberdeep/syncserver/, emberdeep/sync/api, emberdeep/game/, emberdeep/assets]
          deny:
            - { pkg: emberdeep/, desc: "the server shares only sync/api, game and assets with the client" }
        assets:
          list-mode: lax
          files: ["${config-path}/assets/**", "!$test"]
          allow: [emberdeep/assets, emberdeep/game/]
          deny:
            - { pkg: emberdeep/, desc: assets know only game }
        game:
          list-mode: lax
          files: ["${config-path}/game/**", "!$test"]
          allow: [emberdeep/game/]
          deny:
            - { pkg: emberdeep/, desc: "game imports no other layer, not even assets" }
            - { pkg: crypto/rand, desc: game draws only from seeded dice }
            - { pkg: database/, desc: game has no database }
            - { pkg: modernc.org/, desc: game has no database }
            - { pkg: net, desc: game has no network }
            - { pkg: os, desc: game has no files }
        mode:
          list-mode: lax
          files: ["${config-path}/game/mode/**", "!$test"]
          allow: [emberdeep/game/demon, emberdeep/game/dice, emberdeep/game/msg]
          deny:
            - { pkg: emberdeep/, desc: game/mode is a leaf }
        profile:
          list-mode: lax
          files: ["${config-path}/game/profile/**", "!$test"]
          allow: [emberdeep/game/demon, emberdeep/game/dice, emberdeep/game/msg, emberdeep/game/internal/exact, emberdeep/game/mode]
          deny:
            - { pkg: emberdeep/, desc: game/profile knows the modes only through game/mode }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [emberdeep]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
