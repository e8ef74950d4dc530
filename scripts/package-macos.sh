# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/package sets the rest.
# A zip of Popslide.app and popslide-cli, for the Mac that runs this. Neither is notarised.

[[ $(uname) == Darwin ]] || { echo "A package for macOS can be made only on a Mac." >&2 && exit 1; }
cargo build --locked --release --package game --package puzzle_cli

name=popslide-$version-$host
built=${CARGO_TARGET_DIR:-target}/release
contents=$work/$name/Popslide.app/Contents
mkdir -p "$contents"/{MacOS,Resources}
cp "$built/popslide" "$contents/MacOS/"
cp packaging/popslide.icns "$contents/Resources/"
sed "s/@VERSION@/$version/" packaging/Info.plist >"$contents/Info.plist"
codesign --sign - "$work/$name/Popslide.app"
cp -R "$built/popslide-cli" README.md README.zh-CN.md docs "$work/$name/"
add_licences "$work/$name" "$host"
ditto -c -k --keepParent "$work/$name" "dist/$name.zip"
