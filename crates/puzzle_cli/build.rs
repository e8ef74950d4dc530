//! Rebuilds the program when a text or a language is added, which `include_dir` cannot notice.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/locales");
}
