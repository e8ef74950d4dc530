# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/package sets the rest.
# A static site in dist/web/. POPSLIDE_PROFILE=quick skips the steps that make it small.

most_bytes=10000000
most_bytes_first=8000000
is_quick=
[[ ${POPSLIDE_PROFILE:-} != quick ]] || is_quick=yes
install_packages build-essential librsvg2-bin xz-utils
install_web_tools

# It must be the very version of the library.
bindgen_version=$(jq -r '.packages[] | select(.name == "wasm-bindgen") | .version' <<<"$metadata")
bindgen=$cache/wasm-bindgen-$bindgen_version/bin/wasm-bindgen
[[ -x $bindgen ]] || CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install wasm-bindgen-cli \
    --version "$bindgen_version" --bin wasm-bindgen --target-dir "$work/bindgen" --root "${bindgen%/bin/*}"

# WebKit interprets a function at first, unless it has a vector instruction: then the page waits
# for it to be compiled. Merged stores would put one in a quarter of all functions.
linking=(-C lto=fat -C llvm-args=-combiner-store-merging=false) packing=-9
[[ -z $is_quick ]] || linking=() packing=-0
cargo_for "$web_target" rustc --profile web --package game --bin popslide -- -C strip=debuginfo "${linking[@]}"

site=$work/site
app=$site/app
mkdir -p "$app"
"$bindgen" --target web --no-typescript --remove-name-section --out-dir "$app" "$(ports_folder)/$web_target/web/popslide.wasm"
# A plain file server compresses nothing, and gzip would leave the program half as large again.
xz --check=crc32 "$packing" --stdout "$app/popslide_bg.wasm" >"$app/popslide.wasm.xz"
rm "$app/popslide_bg.wasm"
xz --check=crc32 "$packing" --stdout assets/fonts/popslide-text.ttf >"$app/text.ttf.xz"
cp web/node_modules/xz-decompress/dist/package/xz-decompress.min.js "$app/"
cp web/app/*.js "$app/"

cp web/{index.html,manifest.json} assets/art/icon.svg "$site/"
for side in 192 512; do
    rsvg-convert --width "$side" --output "$site/icon-$side.png" assets/art/icon.svg
done
# Phones cut this one to a shape of their own.
rsvg-convert --width 360 --height 360 --left 76 --top 76 --page-width 512 --page-height 512 \
    --background-color '#1c2143' --output "$site/icon-full.png" assets/art/icon.svg

# A folder named for its contents, so that no cache can mix the files of two releases.
release=app-$(cat "$app"/* "$site"/*.* | sha256sum | cut -c 1-12)
sed -i "s/@APP@/$release/g; s/@BYTES@/$(wc -c <"$app/popslide.wasm.xz")/" "$site/index.html"
mv "$app" "$site/$release"
files=$(cd "$site" && echo ./*.* "$release"/*)
sed "s|@APP@|$release|; s|@FILES@|$files|" web/offline.js >"$site/offline.js"
add_licences "$site" "$web_target"
printf '\n======== xz-decompress (MIT)\n%s\n' "$(sed '/\*\//q' "$site/$release/xz-decompress.min.js")" \
    >>"$site/THIRD-PARTY-LICENSES.txt"

rm -rf dist/web
mv "$site" dist/web
bytes=$(find dist/web -type f -exec gzip --stdout {} + | wc -c)
first=$(gzip --stdout dist/web/{index.html,icon.svg} dist/web/app-*/*.{js,wasm.xz} | wc -c)
echo "The site is $bytes bytes under gzip, of which $first come before the first board."
[[ -n $is_quick ]] || ((bytes <= most_bytes && first <= most_bytes_first)) ||
    { echo "The limits are $most_bytes and $most_bytes_first." >&2 && exit 1; }
