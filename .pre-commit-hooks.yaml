# These run the installed `capsule`, which finds the staged capsules and canon files itself.
- id: capsule-secrets
  name: No secrets in capsules or the canon
  entry: capsule check --staged --changed --secrets-only
  language: system
  pass_filenames: false
  always_run: true
- id: capsule-check
  name: No errors in capsules
  entry: capsule check --staged --changed
  language: system
  pass_filenames: false
  always_run: true
