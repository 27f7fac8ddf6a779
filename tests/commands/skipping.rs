//! What a test does when something that it needs is not on this machine.

use std::env;
use std::io::{self, Write};

/// Writes past the test harness, which hides what a passing test prints.
pub fn report_skipped(reason: &str) {
    io::stderr().write_all(format!("skipped: {reason}\n").as_bytes()).unwrap();
}

/// For a package that `scripts/test` installs, so that CI has no excuse to be without it.
#[track_caller]
pub fn skip_or_fail_in_ci(package: &str) {
    assert!(env::var_os("CI").is_none(), "{package} is not installed");
    report_skipped(&format!("a test that needs {package}, which is not installed"));
}
