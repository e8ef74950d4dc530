//! Rebuilds the game when an embedded file changes, which `include_dir` cannot notice by itself.

fn main() {
    println!("cargo::rerun-if-changed=../../assets");
    println!("cargo::rerun-if-changed=../../levels");
}
