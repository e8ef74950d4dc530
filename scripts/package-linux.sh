# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/package sets the rest.
# A .deb and a tarball of both programs.

install_packages "${build_packages[@]}" dpkg-dev xz-utils help2man lintian
cargo build --locked --release --package game --package puzzle_cli

built=${CARGO_TARGET_DIR:-target}/release
architecture=$(dpkg --print-architecture)
maintainer=${DEB_MAINTAINER:-The Popslide project <packages@popslide.invalid>}

usr=$work/root/usr
docs=$usr/share/doc/popslide

# Writes the manual page of a command from its --help, and then those of its subcommands.
manual_pages() {
    local page=$usr/share/man/man6/${1// /-}.6 subcommand
    mkdir -p "$(dirname "$page")"
    # shellcheck disable=SC2086 # A command is several words.
    help2man --locale=C.UTF-8 --no-info --section=6 --source=Popslide --version-string="$version" \
        --name="$($1 --help | sed -n 1p)" "$1" | sed "s|^\.TH [^\"]*|.TH $(basename "$page" .6) |; /^\.SH NAME/{n;s/^.* \\\\- /$(basename "$page" .6) \\\\- /}" |
        gzip -9n >"$page.gz"
    for subcommand in $($1 --help | sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\) .*/\1/p'); do
        [[ $subcommand == help ]] || manual_pages "$1 $subcommand"
    done
}

install -D --target-directory="$usr/bin" "$built/popslide" "$built/popslide-cli"
install -Dm644 packaging/popslide.desktop "$usr/share/applications/popslide.desktop"
install -Dm644 assets/art/icon.svg "$usr/share/icons/hicolor/scalable/apps/popslide.svg"
install -Dm644 --target-directory="$usr/share/metainfo" packaging/*.metainfo.xml
sed -i "s/@VERSION@/$version/; s/@DATE@/$(date -u +%F)/" "$usr"/share/metainfo/*.xml
install -Dm644 --target-directory="$docs" README.md README.zh-CN.md LICENSE assets/fonts/OFL.txt
cp -r docs "$docs/"
cat LICENSE <(echo) assets/fonts/OFL.txt >"$docs/copyright"
crate_licences "$host" >"$docs/THIRD-PARTY-LICENSES.txt"
PATH=$usr/bin:$PATH manual_pages popslide
PATH=$usr/bin:$PATH manual_pages popslide-cli

tarball=popslide-$version-$host
tar --create --xz --file="dist/$tarball.tar.xz" --directory="$work/root" --owner=0 --group=0 \
    --transform="s|^usr|$tarball|" usr

# Debian keeps games in /usr/games, which is not on every PATH.
mkdir "$usr/games"
mv "$usr/bin/popslide" "$usr/games/"
ln -s ../games/popslide "$usr/bin/popslide"

# Debian requires a changelog, however short.
printf 'popslide (%s) stable; urgency=low\n\n  * Popslide %s.\n\n -- %s  %s\n' \
    "$version" "$version" "$maintainer" "$(date -uR)" | gzip -9n >"$docs/changelog.gz"

# dpkg-shlibdeps wants a source package around it.
mkdir "$work/debian" "$work/root/DEBIAN"
touch "$work/debian/control"
linked=$(cd "$work" && dpkg-shlibdeps -O "$usr"/bin/* | sed -n 's/^shlibs:Depends=//p')
cat >"$work/root/DEBIAN/control" <<CONTROL
Package: popslide
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$usr" | cut -f 1)
Depends: $linked, $(printf '%s, ' "${run_packages[@]}")$driver_package | vulkan-icd | libgl1-mesa-dri
Recommends: xdg-desktop-portal | zenity
Section: games
Priority: optional
Description: Star Pop, Klotski and Numbers, with hints and a coach
 Three classic puzzles, in Chinese and English, with solvers that hint, coach,
 review games and make fresh boards. popslide-cli runs the same solvers from
 the command line.
CONTROL
dpkg-deb --root-owner-group -Zxz --build "$work/root" "dist/popslide_${version}_$architecture.deb"
lintian --allow-root --fail-on error "dist/popslide_${version}_$architecture.deb"
