# These run the installed `capsule`, which picks the guarded files from those that it is given.
- id: capsule-secrets
  name: No secrets in capsules or the canon
  entry: capsule check --secrets-only --guarded --
  language: system
  require_serial: true
  always_run: true
- id: capsule-check
  name: No errors in capsules
  entry: capsule check --guarded --
  language: system
  require_serial: true
  always_run: true
