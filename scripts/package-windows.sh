# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/package sets the rest.
# A zip of both programs, built with MinGW. POPSLIDE_PROFILE=quick makes a slow one in less time.

profile=${POPSLIDE_PROFILE:-release}
install_packages zip
cargo_for "$windows_target" build --profile "$profile" --package game --package puzzle_cli

name=popslide-$version-windows-x86_64
mkdir "$work/$name"
cp "$(ports_folder)/$windows_target/$profile"/{popslide,popslide-cli}.exe README.md README.zh-CN.md "$work/$name/"
cp -r docs "$work/$name/"
add_licences "$work/$name" "$windows_target"
(cd "$work" && zip --quiet --recurse-paths "$name.zip" "$name")
mv "$work/$name.zip" dist/
