# shellcheck shell=bash
# shellcheck disable=SC2034 # The lists are for the scripts that source this file.
# The system packages that Popslide needs, by their Debian and Ubuntu names.

build_packages=(build-essential pkg-config libasound2-dev libudev-dev)
# Loaded at run time, so no linker or packaging tool can find them for us.
run_packages=(libvulkan1 libegl1 libx11-6 libx11-xcb1 libxcb1 libxcursor1 libxi6 libxrandr2 libxkbcommon0 libxkbcommon-x11-0 libwayland-client0)
driver_package=mesa-vulkan-drivers
test_packages=(xvfb xdotool libgl1-mesa-dri at-spi2-core dbus-daemon dbus-bin)

# Installs whichever of the named packages are missing, and says so first.
install_packages() {
    if ! command -v cargo >/dev/null; then
        echo "Popslide needs Rust 1.95 or later: see https://rustup.rs" >&2
        return 1
    fi
    if ! command -v apt-get >/dev/null; then
        case $(uname) in
        Linux) echo "This is not Debian or Ubuntu. If what follows fails, install your system's counterparts of: $*" >&2 ;;
        Darwin) echo "If what follows fails, install Xcode's command line tools: xcode-select --install" >&2 ;;
        *) echo "If what follows fails, install a C and C++ build toolchain, such as Visual Studio's." >&2 ;;
        esac
        return 0
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing missing system packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}"
}
