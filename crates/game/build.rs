//! Gives the Windows program its icon and version, and rebuilds the game when an embedded file
//! changes, which `include_dir` cannot notice by itself.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=../../assets");
    println!("cargo::rerun-if-changed=../../levels");
    println!("cargo::rerun-if-changed=../../packaging/popslide.ico");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon("../../packaging/popslide.ico")
            .set("ProductName", "Popslide")
            .set("FileDescription", "Popslide")
            .set("OriginalFilename", "popslide.exe")
            .compile()?;
    }
    Ok(())
}
