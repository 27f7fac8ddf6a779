//! Rebuilds when an embedded file changes, which Cargo cannot see by itself, and embeds Windows's manifest.

use std::env;
use std::path::Path;

const MANIFEST: &str = "packaging/windows.manifest";

fn main() {
    for path in ["assets", "scenes", MANIFEST] {
        println!("cargo::rerun-if-changed={path}");
    }
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc") {
        let root = env::var_os("CARGO_MANIFEST_DIR").expect("Cargo should name the package's folder");
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{}", Path::new(&root).join(MANIFEST).display());
    }
}
