# shellcheck shell=bash
# Finds or installs the compiler and libraries. Sourced by ./dev.
#
# Debian 13 and later have them all. Debian 12, Ubuntu and their relatives get a private Debian 13 root in the cache
# folder. Fedora, Arch and macOS use their own packages, and any other system must bring its own.

readonly cache_dir="${XDG_CACHE_HOME:-$HOME/.cache}/capsule-editor"
readonly private_root="$cache_dir/debian13"

# Either "system" or "private", once need() has run.
toolchain=

packages_for() {
    case "$1" in
    build)
        echo g++ cmake ninja-build pkgconf qt6-base-dev qt6-qpa-plugins libkf6syntaxhighlighting-dev \
            qt6-l10n-tools qt6-tools-dev qt6-translations-l10n \
            libgit2-dev libcmark-gfm-dev libcmark-gfm-extensions-dev git fonts-dejavu-core
        ;;
    package) echo dpkg-dev rpm file qt6-wayland qt6-xdgdesktopportal-platformtheme fcitx5-frontend-qt6 ;;
    icons) echo librsvg2-bin optipng icoutils icnsutils ;;
    lint) echo clang-format clang-tidy shellcheck jq ;;
    bench) echo gitleaks ;;
    peers) echo kate dbus-daemon xvfb xauth ;;
    esac
}

say() { printf '==> %s\n' "$*" >&2; }

fail() {
    printf 'dev: %s\n' "$*" >&2
    exit 2
}

# as_root REASON COMMAND...
as_root() {
    local reason=$1
    shift
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        say "Using sudo $reason"
        sudo "$@"
    else
        fail "root rights are needed $reason, and sudo is not installed."
    fi
}

# Prints the packages, among the arguments, that the dpkg database under $1 lacks.
missing_packages() {
    local root=$1 package
    shift
    for package; do
        [ "$(dpkg-query --admindir="$root/var/lib/dpkg" -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            echo "$package"
    done
}

install_on_host() {
    local missing
    mapfile -t missing < <(missing_packages "" "$@")
    [ "${#missing[@]}" -gt 0 ] || return 0
    say "Installing ${missing[*]}"
    # One broken third-party source must not stop the install.
    as_root "to refresh the package lists" apt-get update -q || true
    as_root "to install system packages" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -q -y --no-install-recommends "${missing[@]}"
}

# The root belongs to the user, so that the cache folder can be deleted like any other.
hand_over() {
    [ "$(id -u)" -eq 0 ] || as_root "to hand the root's files over to you" chown -R -h "$(id -u):$(id -g)" "$1"
}

# Ubuntu 22.04's keyring ends with Debian 11's keys. Debian 11's own keyring has those of Debian 12, which sign 13 too.
fetch_newer_keys() {
    local known=$1 folder=$2
    as_root "to clear older keys" rm -rf --one-file-system "$folder"
    as_root "because mmdebstrap unpacks packages" unshare --mount mmdebstrap --mode=root --variant=extract \
        --keyring="$known" --include=debian-archive-keyring bullseye "$folder"
    hand_over "$folder"
}

make_private_root() {
    local partial="$private_root.partial" keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    install_on_host mmdebstrap bubblewrap debian-archive-keyring
    [ ! -d "$private_root" ] || return 0
    say "Making a private Debian 13 root in $private_root (once, about 1.4 GB)"
    # The folder gets its real name only when it is whole, so an interrupted run starts clean.
    [ ! -e "$partial" ] || as_root "to clear an interrupted set-up" rm -rf --one-file-system "$partial"
    if [ ! -e /usr/share/keyrings/debian-archive-bookworm-automatic.gpg ]; then
        fetch_newer_keys "$keyring" "$cache_dir/keys"
        keyring=$cache_dir/keys$keyring
    fi
    as_root "because mmdebstrap installs packages inside the root" unshare --mount mmdebstrap --mode=root \
        --variant=apt --keyring="$keyring" --include="patchelf $(packages_for build)" trixie "$partial"
    hand_over "$partial"
    mv "$partial" "$private_root"
}

install_in_private_root() {
    local missing
    mapfile -t missing < <(missing_packages "$private_root" "$@")
    [ "${#missing[@]}" -gt 0 ] || return 0
    say "Installing ${missing[*]} in the private root"
    # shellcheck disable=SC2016 # The inner shell expands these.
    as_root "to install packages inside the private root" \
        bwrap --bind "$private_root" / --dev /dev --proc /proc --tmpfs /tmp \
        --ro-bind /etc/resolv.conf /etc/resolv.conf --ro-bind-try /etc/hosts /etc/hosts \
        --setenv DEBIAN_FRONTEND noninteractive --setenv PATH /usr/sbin:/usr/bin --setenv LC_ALL C.UTF-8 \
        --unsetenv TMPDIR --chdir / \
        sh -ec 'dpkg --configure -a
                apt-get -o APT::Sandbox::User=root update -q
                apt-get -o APT::Sandbox::User=root install -q -y --fix-broken --no-install-recommends "$@"
                apt-get clean' sh "${missing[@]}"
    hand_over "$private_root"
}

# Qt Network loads libproxy, whose absolute RUNPATH would send the loader to the host's older libraries.
drop_runpaths() {
    in_toolchain patchelf --remove-rpath "$private_root"/usr/lib/*/libproxy.so.0.* \
        "$private_root"/usr/lib/*/libproxy/libpxbackend-*.so
}

# Prints what a system with no dpkg lacks for a group of packages.
missing_elsewhere() {
    local program programs
    case "$1" in
    build) programs=(c++ cmake ninja pkg-config git) ;;
    lint) programs=(clang-format clang-tidy shellcheck jq) ;;
    bench) programs=(gitleaks) ;;
    peers) programs=(kate dbus-run-session xvfb-run) ;;
    package) programs=(cpack) ;;
    icons) programs=(rsvg-convert optipng icotool png2icns) ;;
    esac
    for program in "${programs[@]}"; do
        command -v "$program" >/dev/null || echo "$program"
    done
    [ "$1" = build ] || return 0
    pkg-config --atleast-version=6.8 Qt6Widgets 2>/dev/null || echo "Qt 6.8 or later (Widgets, Network, Test, LinguistTools and translations)"
    pkg-config --atleast-version=1.9 libgit2 2>/dev/null || echo "libgit2 1.9"
    pkg-config --exists libcmark-gfm 2>/dev/null || echo "cmark-gfm 0.29.0.gfm.13"
    compgen -G "$(pkg-config --variable=libdir Qt6Core 2>/dev/null)/cmake/KF6SyntaxHighlighting" >/dev/null ||
        [ -n "${CMAKE_PREFIX_PATH:-}" ] || echo "KSyntaxHighlighting 6"
}

# Prints debian, private, fedora, arch, macos or other.
kind_of_system() (
    [ "$(uname)" != Darwin ] || { echo macos && exit; }
    # shellcheck source=/dev/null
    [ ! -r /etc/os-release ] || . /etc/os-release
    case " ${ID:-} ${ID_LIKE:-} " in
    " debian "*) [ "${VERSION_ID:-13}" -ge 13 ] && echo debian || echo private ;;
    *" ubuntu "* | *" debian "*) echo private ;;
    *" fedora "*) echo fedora ;;
    *" arch "*) echo arch ;;
    *) echo other ;;
    esac
)

# install_natively SYSTEM GROUP: does nothing where there is no list for them.
install_natively() {
    local reason="to install system packages"
    case "$1 $2" in
    "fedora build")
        as_root "$reason" dnf install -y gcc-c++ cmake ninja-build pkgconf git qt6-qtbase-devel qt6-qttools-devel \
            qt6-linguist qt6-qttranslations kf6-syntax-highlighting-devel 'pkgconfig(libgit2)' 'pkgconfig(libcmark-gfm)'
        ;;
    "fedora lint") as_root "$reason" dnf install -y clang-tools-extra ShellCheck jq ;;
    "arch build")
        as_root "$reason" pacman --sync --needed --noconfirm gcc cmake ninja pkgconf git qt6-base qt6-tools \
            qt6-translations syntax-highlighting libgit2 cmark-gfm
        ;;
    "arch lint") as_root "$reason" pacman --sync --needed --noconfirm clang shellcheck jq ;;
    "macos build") install_on_macos ;;
    esac
}

# Homebrew lacks KSyntaxHighlighting, so vcpkg builds it against Homebrew's Qt.
install_on_macos() {
    local triplet
    command -v brew >/dev/null || fail "install Homebrew first."
    brew install cmake ninja pkgconf qtbase qttools qttranslations libgit2 cmark-gfm
    [ -n "${VCPKG_ROOT:-}" ] || fail "KSyntaxHighlighting is built with vcpkg. Set VCPKG_ROOT to your copy of it."
    triplet=$(uname -m | sed 's/x86_64/x64/')-osx-dynamic
    "$VCPKG_ROOT/vcpkg" install syntax-highlighting --triplet "$triplet" --overlay-ports packaging/macos/ports
    export CMAKE_PREFIX_PATH=$VCPKG_ROOT/installed/$triplet
}

# need GROUP: makes sure that a group of packages is there, and sets $toolchain.
need() {
    local system packages missing
    system=$(kind_of_system)
    read -ra packages <<<"$(packages_for "$1")"
    if [ "$system" = private ]; then
        toolchain=private
        mkdir -p "$cache_dir"
        (
            flock 9
            make_private_root
            install_in_private_root patchelf "${packages[@]}"
            drop_runpaths
        ) 9>"$cache_dir/setup.lock"
    elif [ "$system" = debian ]; then
        toolchain=system
        install_on_host "${packages[@]}"
    else
        toolchain=system
        [ -z "$(missing_elsewhere "$1")" ] || install_natively "$system" "$1"
        missing=$(missing_elsewhere "$1" | sed 's/^/  /')
        [ -z "$missing" ] || fail "install these with your package manager, with their development files:"$'\n'"$missing"
    fi
}

# Runs a command where the compiler is. The checkout and the cache keep their paths.
in_toolchain() {
    if [ "$toolchain" = system ]; then
        "$@"
        return
    fi
    # lupdate loads libproxy, which drop_runpaths has left without the way to its back end.
    local proxy=("$private_root"/usr/lib/*/libproxy) sandbox=(bwrap)
    # Ubuntu 24.04 lets only root make the namespaces. The command itself still runs as the user.
    if ! bwrap --ro-bind / / true 2>/dev/null; then
        sandbox=(as_root "because this system restricts user namespaces" bwrap --setenv HOME "$HOME" --setenv CI "${CI:-}")
        set -- setpriv --reuid "$(id -u)" --regid "$(id -g)" --clear-groups "$@"
    fi
    "${sandbox[@]}" --ro-bind "$private_root/usr" /usr --ro-bind "$private_root/etc" /etc \
        --ro-bind "$private_root/var/lib/dpkg" /var/lib/dpkg \
        --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64 \
        --dev /dev --proc /proc --perms 1777 --tmpfs /tmp --dir "$cache_dir" --dir "$PWD" \
        --bind "$cache_dir" "$cache_dir" --bind "$PWD" "$PWD" \
        --chdir "$PWD" --die-with-parent --setenv PATH /usr/bin --setenv LC_ALL C.UTF-8 \
        --setenv LD_LIBRARY_PATH "${proxy[0]#"$private_root"}" --unsetenv TMPDIR --unsetenv CC --unsetenv CXX "$@"
}
