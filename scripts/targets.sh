# shellcheck shell=bash
# shellcheck disable=SC2034 # The names are for the scripts that source this file.
# Building for the web and for Windows. Source packages.sh first.

web_target=wasm32-unknown-unknown
windows_target=x86_64-pc-windows-gnu
cache=${XDG_CACHE_HOME:-$HOME/.cache}/popslide
# The Rust to take from conda-forge, where rustup cannot add a target.
conda_rust=1.95.0

has_target() {
    compgen -G "$(rustc --print target-libdir --target "$1")/libstd-*" >/dev/null
}

# cargo_for TARGET COMMAND ARGUMENT...: runs cargo for a target, installing what that needs.
cargo_for() {
    local target=$1 command=$2 toolchain=$cache/rust-$conda_rust
    shift 2
    if [[ $target == "$windows_target" && $(uname) == Linux ]]; then
        install_packages gcc-mingw-w64-x86-64-posix
    fi
    # Once conda-forge's Rust has been needed it is kept to, since a change rebuilds everything.
    if [[ ! -e $toolchain/complete ]] && { has_target "$target" || timeout 120 rustup target add "$target"; }; then
        CARGO_TARGET_DIR=$(ports_folder) cargo "$command" --locked --target "$target" "$@"
        return
    fi
    if [[ ! -e $toolchain/complete ]]; then
        command -v micromamba >/dev/null || {
            echo "Rust has no library for $target. Add it with rustup, or install micromamba." >&2
            return 1
        }
        echo "Installing Rust $conda_rust with its source from conda-forge, in $toolchain" >&2
        rm -rf "$toolchain"
        micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge \
            "rust=$conda_rust" "rust-src=$conda_rust"
        touch "$toolchain/complete"
    fi
    PATH=$toolchain/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_TARGET_DIR=$(ports_folder) \
        cargo "$command" --locked --target "$target" -Zbuild-std=std,panic_abort "$@"
}

# Apart from the native build, whose build scripts RUSTC_BOOTSTRAP would make run again.
ports_folder() {
    echo "${CARGO_TARGET_DIR:-$PWD/target}/ports"
}

# The page's unpacker, the linters and the browser's driver.
install_web_tools() {
    command -v npm >/dev/null || install_packages npm
    [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] ||
        npm ci --prefix web --no-audit --no-fund --ignore-scripts
}
