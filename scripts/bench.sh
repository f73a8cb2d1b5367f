# shellcheck shell=bash
# The benchmarks. Sourced by ./dev.
