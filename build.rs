//! Rebuilds when an embedded file changes, which Cargo cannot see by itself.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=scenes");
}
