# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/package sets the rest.
# A static site in dist/web/. POPSLIDE_PROFILE=quick skips the steps that make it small.

most_bytes=8000000
is_quick=
[[ ${POPSLIDE_PROFILE:-} != quick ]] || is_quick=yes
install_packages build-essential librsvg2-bin zopfli

# Debian 12's is too old for what Rust writes.
wasm_opt() {
    local conda=$cache/binaryen
    if [[ $(wasm-opt --version 2>/dev/null | cut -d ' ' -f 3) -ge 116 ]]; then
        wasm-opt "$@"
    elif command -v micromamba >/dev/null; then
        [[ -x $conda/bin/wasm-opt ]] || micromamba create --yes --quiet --prefix "$conda" --channel conda-forge 'binaryen>=116'
        "$conda/bin/wasm-opt" "$@"
    else
        command -v npx >/dev/null || install_packages npm
        npx --yes --package binaryen@132.0.0 wasm-opt "$@"
    fi
}

# It must be the very version of the library.
bindgen_version=$(jq -r '.packages[] | select(.name == "wasm-bindgen") | .version' <<<"$metadata")
bindgen=$cache/wasm-bindgen-$bindgen_version/bin/wasm-bindgen
[[ -x $bindgen ]] || CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install wasm-bindgen-cli \
    --version "$bindgen_version" --bin wasm-bindgen --root "${bindgen%/bin/*}"

linking=(-C lto=fat)
[[ -z $is_quick ]] || linking=()
cargo_for "$web_target" rustc --profile web --package game --bin popslide -- -C strip=debuginfo "${linking[@]}"

site=$work/site
app=$site/app
mkdir -p "$app"
"$bindgen" --target web --no-typescript --remove-name-section --out-dir "$app" "$(ports_folder)/$web_target/web/popslide.wasm"
if [[ -n $is_quick ]]; then
    gzip -1 <"$app/popslide_bg.wasm" >"$app/popslide.wasm.gz"
else
    wasm_opt -Oz --output "$work/small.wasm" "$app/popslide_bg.wasm" \
        --enable-{simd,bulk-memory,multivalue,mutable-globals,nontrapping-float-to-int,reference-types,sign-ext}
    zopfli --i5 -c "$work/small.wasm" >"$app/popslide.wasm.gz"
fi
rm "$app/popslide_bg.wasm"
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
sed -i "s/@APP@/$release/; s/@BYTES@/$(wc -c <"$app/popslide.wasm.gz")/" "$site/index.html"
mv "$app" "$site/$release"
files=$(cd "$site" && echo ./*.* "$release"/*)
sed "s|@APP@|$release|; s|@FILES@|$files|" web/offline.js >"$site/offline.js"
add_licences "$site" "$web_target"

rm -rf dist/web
mv "$site" dist/web
bytes=$(find dist/web -type f -exec gzip --stdout {} + | wc -c)
echo "The site is $bytes bytes under gzip."
[[ -n $is_quick ]] || ((bytes <= most_bytes)) || { echo "That is more than $most_bytes." >&2 && exit 1; }
