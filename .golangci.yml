version: "2"

run:
  allow-parallel-runners: true

formatters:
  enable: [gofmt]

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - exptostd
    - forbidigo
    - gocheckcompilerdirectives
    - gochecknoinits
    - gocognit
    - gocritic
    - intrange
    - makezero
    - mirror
    - modernize
    - nilnesserr
    - nolintlint
    - reassign
    - revive
    - rowserrcheck
    - sloglint
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign

  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
    rules:
      - linters: [forbidigo]
        path-except: ^dune/
      - linters: [forbidigo]
        path: _test\.go$

  settings:
    gocognit:
      min-complexity: 30
    modernize:
      disable: [slicesbackward, stditerators] # these iterators copy or allocate in the engine's hot loops
    govet:
      enable: [nilness, unusedwrite]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
          arguments: [{ allow-types-before: "*testing.T,*testing.B,testing.TB" }]
        - name: context-keys-type
        - name: early-return
        - name: error-return
        - name: increment-decrement
        - name: indent-error-flow
        - name: package-comments
        - name: superfluous-else
        - name: var-naming

    # What the engine's allowed imports could still do that is not pure.
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^(fmt\.(Print|Scan).*|print|println)$
          msg: the engine does no I/O
        - pattern: ^rand\.(N|Int\w*|Uint\w*|\w*Float\d+|Perm|Shuffle)$
          msg: chance is passed in

    # Imports point down the list in docs/architecture.md. Tests may import upwards, to drive a package from outside.
    depguard:
      rules:
        pure-engine:
          files: ["${base-path}/dune/**", "!${base-path}/dune/dunetest/**", "!$test"]
          allow: [$gostd, arrakis/dune]
          deny:
            - { pkg: crypto/rand, desc: chance is passed in }
            - { pkg: time, desc: the engine has no clock }
            - { pkg: context, desc: the engine never waits }
            - { pkg: database, desc: the engine does no I/O }
            - { pkg: io/ioutil, desc: the engine does no I/O }
            - { pkg: log, desc: the engine does no I/O }
            - { pkg: net, desc: the engine does no I/O }
            - { pkg: os, desc: the engine does no I/O }
            - { pkg: syscall, desc: the engine does no I/O }
        no-unsafe:
          deny: [{ pkg: unsafe, desc: speed comes from doing less work }]
        board:
          files: ["${base-path}/dune/board/**", "!$test"]
          list-mode: lax
          deny: &project [{ pkg: arrakis/, desc: imports point down the layers only }]
          allow: [arrakis/dune/enum]
        data:
          files: ["${base-path}/dune/{enum,check,rule,event,verb,query,counter,codec,board,catalog}/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune/enum, arrakis/dune/check, arrakis/dune/rule, arrakis/dune/event, arrakis/dune/verb, arrakis/dune/query, arrakis/dune/counter, arrakis/dune/codec, arrakis/dune/board, arrakis/dune/catalog]
        state:
          files: ["${base-path}/dune/state/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune/enum, arrakis/dune/check, arrakis/dune/rule, arrakis/dune/event, arrakis/dune/verb, arrakis/dune/query, arrakis/dune/counter, arrakis/dune/codec, arrakis/dune/board, arrakis/dune/catalog, arrakis/dune/state]
        engine:
          files: ["${base-path}/dune/engine/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune/enum, arrakis/dune/check, arrakis/dune/rule, arrakis/dune/event, arrakis/dune/verb, arrakis/dune/query, arrakis/dune/counter, arrakis/dune/codec, arrakis/dune/board, arrakis/dune/catalog, arrakis/dune/state, arrakis/dune/engine]
        preset:
          files: ["${base-path}/dune/preset/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune/enum, arrakis/dune/board, arrakis/dune/catalog, arrakis/dune/state]
        determinize:
          files: ["${base-path}/dune/determinize/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune/enum, arrakis/dune/check, arrakis/dune/rule, arrakis/dune/event, arrakis/dune/verb, arrakis/dune/query, arrakis/dune/counter, arrakis/dune/codec, arrakis/dune/board, arrakis/dune/catalog, arrakis/dune/state, arrakis/dune/engine, arrakis/dune/determinize]
        battle:
          files: ["${base-path}/dune/battle/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune/enum, arrakis/dune/check, arrakis/dune/rule, arrakis/dune/event, arrakis/dune/verb, arrakis/dune/query, arrakis/dune/counter, arrakis/dune/codec, arrakis/dune/board, arrakis/dune/catalog, arrakis/dune/state, arrakis/dune/engine, arrakis/dune/determinize, arrakis/dune/battle]
        phase:
          files: ["${base-path}/dune/phase/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune/enum, arrakis/dune/check, arrakis/dune/rule, arrakis/dune/event, arrakis/dune/verb, arrakis/dune/query, arrakis/dune/counter, arrakis/dune/codec, arrakis/dune/board, arrakis/dune/catalog, arrakis/dune/state, arrakis/dune/engine, arrakis/dune/determinize, arrakis/dune/battle, arrakis/dune/phase]
        card:
          files: ["${base-path}/dune/{card,truth}/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune/enum, arrakis/dune/check, arrakis/dune/rule, arrakis/dune/event, arrakis/dune/verb, arrakis/dune/query, arrakis/dune/counter, arrakis/dune/codec, arrakis/dune/board, arrakis/dune/catalog, arrakis/dune/state, arrakis/dune/engine, arrakis/dune/determinize, arrakis/dune/battle, arrakis/dune/phase, arrakis/dune/card, arrakis/dune/truth]
        faction:
          files: ["${base-path}/dune/faction/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune/enum, arrakis/dune/check, arrakis/dune/rule, arrakis/dune/event, arrakis/dune/verb, arrakis/dune/query, arrakis/dune/counter, arrakis/dune/codec, arrakis/dune/board, arrakis/dune/catalog, arrakis/dune/state, arrakis/dune/engine, arrakis/dune/determinize, arrakis/dune/battle, arrakis/dune/phase, arrakis/dune/card, arrakis/dune/truth, arrakis/dune/faction]
        module:
          files: ["${base-path}/dune/module/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune/enum, arrakis/dune/check, arrakis/dune/rule, arrakis/dune/event, arrakis/dune/verb, arrakis/dune/query, arrakis/dune/counter, arrakis/dune/codec, arrakis/dune/board, arrakis/dune/catalog, arrakis/dune/state, arrakis/dune/engine, arrakis/dune/determinize, arrakis/dune/battle, arrakis/dune/phase, arrakis/dune/card, arrakis/dune/truth, arrakis/dune/faction, arrakis/dune/module]
        house:
          files: ["${base-path}/dune/house/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune/enum, arrakis/dune/check, arrakis/dune/rule, arrakis/dune/event, arrakis/dune/verb, arrakis/dune/query, arrakis/dune/counter, arrakis/dune/codec, arrakis/dune/board, arrakis/dune/catalog, arrakis/dune/state, arrakis/dune/engine, arrakis/dune/determinize, arrakis/dune/battle, arrakis/dune/phase, arrakis/dune/card, arrakis/dune/truth, arrakis/dune/faction, arrakis/dune/module, arrakis/dune/house]
        secondedition:
          files: ["${base-path}/dune/secondedition/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune/enum, arrakis/dune/check, arrakis/dune/rule, arrakis/dune/event, arrakis/dune/verb, arrakis/dune/query, arrakis/dune/counter, arrakis/dune/codec, arrakis/dune/board, arrakis/dune/catalog, arrakis/dune/state, arrakis/dune/engine, arrakis/dune/determinize, arrakis/dune/battle, arrakis/dune/phase, arrakis/dune/card, arrakis/dune/truth, arrakis/dune/faction, arrakis/dune/secondedition]
        view:
          files: ["${base-path}/dune/{view,notation,game}/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune/enum, arrakis/dune/check, arrakis/dune/rule, arrakis/dune/event, arrakis/dune/verb, arrakis/dune/query, arrakis/dune/counter, arrakis/dune/codec, arrakis/dune/board, arrakis/dune/catalog, arrakis/dune/state, arrakis/dune/engine, arrakis/dune/determinize, arrakis/dune/battle, arrakis/dune/phase, arrakis/dune/card, arrakis/dune/truth, arrakis/dune/faction, arrakis/dune/module, arrakis/dune/view, arrakis/dune/notation, arrakis/dune/game]
        correction:
          files: ["${base-path}/dune/correction/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune/rule, arrakis/dune/event, arrakis/dune/board, arrakis/dune/catalog, arrakis/dune/state, arrakis/dune/engine, arrakis/dune/phase]
        scenario:
          files: ["${base-path}/{scenario,lesson}/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/scenario]
        bot-calc:
          files: ["${base-path}/bot/internal/calc/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune]
        bot-eval:
          files: ["${base-path}/bot/eval/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot/internal/calc]
        bot-decision:
          files: ["${base-path}/bot/decision/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot/internal/calc, arrakis/bot/eval]
        bot-assess:
          files: ["${base-path}/bot/assess/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot/internal/calc, arrakis/bot/eval, arrakis/bot/decision]
        bot-battlesolver:
          files: ["${base-path}/bot/battlesolver/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot/internal/calc, arrakis/bot/eval, arrakis/bot/decision, arrakis/bot/assess]
        bot-turnplanner:
          files: ["${base-path}/bot/turnplanner/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot/internal/calc, arrakis/bot/eval, arrakis/bot/decision, arrakis/bot/assess, arrakis/bot/battlesolver]
        bot-heuristic:
          files: ["${base-path}/bot/heuristic/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot/internal/calc, arrakis/bot/eval, arrakis/bot/decision, arrakis/bot/assess, arrakis/bot/battlesolver, arrakis/bot/turnplanner]
        bot-search:
          files: ["${base-path}/bot/search/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot/internal/calc, arrakis/bot/eval, arrakis/bot/decision, arrakis/bot/assess, arrakis/bot/battlesolver, arrakis/bot/turnplanner, arrakis/bot/heuristic]
        bot:
          files: ["${base-path}/bot/*.go", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot/internal/calc, arrakis/bot/eval, arrakis/bot/decision, arrakis/bot/assess, arrakis/bot/battlesolver, arrakis/bot/turnplanner, arrakis/bot/heuristic, arrakis/bot/search]
        bot-partner:
          files: ["${base-path}/bot/partner/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot$, arrakis/bot/decision, arrakis/bot/assess, arrakis/bot/heuristic]
        bot-protocol:
          files: ["${base-path}/bot/protocol/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot$]
        bot-sim:
          files: ["${base-path}/bot/sim/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot]
        analysis:
          files: ["${base-path}/analysis/*.go", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune]
        store-plumbing:
          files: ["${base-path}/internal/store/{blob,sqldb}/**", "${base-path}/internal/{apierror,privatefile}/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/internal/privatefile]
        store:
          files: ["${base-path}/internal/store/*.go", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/internal/store/blob, arrakis/internal/store/sqldb]
        gamefile:
          files: ["${base-path}/internal/gamefile/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune/catalog, arrakis/dune/codec, arrakis/internal/store]
        table:
          files: ["${base-path}/internal/table/*.go", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot, arrakis/internal/apierror, arrakis/internal/availability, arrakis/internal/store]
        tableview:
          files: ["${base-path}/internal/tableview/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot, arrakis/internal/apierror, arrakis/internal/store, arrakis/internal/table$]
        hub:
          files: ["${base-path}/internal/hub/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot, arrakis/analysis, arrakis/internal/apierror, arrakis/internal/availability, arrakis/internal/store, arrakis/internal/gamefile, arrakis/internal/table]
        profile:
          files: ["${base-path}/internal/profile/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/internal/apierror, arrakis/internal/store, arrakis/internal/table, arrakis/internal/hub, arrakis/internal/profile]
        availability:
          files: ["${base-path}/internal/availability/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/internal/apierror]
        rating:
          files: ["${base-path}/internal/rating/**", "!$test"]
          list-mode: lax
          deny: *project
        record:
          files: ["${base-path}/internal/record/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/internal/apierror, arrakis/internal/store, arrakis/internal/table, arrakis/internal/hub, arrakis/internal/profile, arrakis/internal/rating]
        league:
          files: ["${base-path}/internal/league/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/internal/apierror, arrakis/internal/store, arrakis/internal/table, arrakis/internal/hub, arrakis/internal/profile, arrakis/internal/league]
        review:
          files: ["${base-path}/analysis/review/*.go", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune]
        review-calibration:
          files: ["${base-path}/analysis/review/calibration/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot, arrakis/analysis/review]
        reviewqueue:
          files: ["${base-path}/internal/reviewqueue/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/analysis/review, arrakis/internal/apierror, arrakis/internal/store, arrakis/internal/table, arrakis/internal/hub]
        server:
          files: ["${base-path}/internal/{server,contact,listen,notify,operator}/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/bot, arrakis/lesson, arrakis/scenario, arrakis/internal, arrakis/analysis]
        assistant:
          files: ["${base-path}/internal/assistant/**", "!$test"]
          list-mode: lax
          deny: *project
          allow: [arrakis/dune, arrakis/docs/rules, arrakis/internal/table]
        pure-table:
          files: ["${base-path}/internal/table/*.go", "!$test"]
          deny:
            - { pkg: context, desc: the hub does all waiting }
            - { pkg: database, desc: the hub does all I/O }
            - { pkg: net/http, desc: the hub does all I/O }
            - { pkg: os, desc: the hub does all I/O }
