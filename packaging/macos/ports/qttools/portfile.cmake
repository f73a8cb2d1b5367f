# An empty port, so that vcpkg builds KSyntaxHighlighting against Homebrew's Qt rather than a second one.
set(VCPKG_POLICY_EMPTY_PACKAGE enabled)
