//! Everything that must pass, quickest first.

use anyhow::Result;

use crate::page::{self, PageSpec};
use crate::setup::{self, Need, WASM_TARGET};
use crate::shell::{cargo, in_browser_tests, run};

pub fn run_all() -> Result<()> {
    setup::ensure(&[
        Need::WasmTarget,
        Need::Linters,
        Need::NativeLibraries,
        Need::VirtualDisplay,
        Need::Browser,
    ])?;
    run(cargo().args(["fmt", "--all", "--check"]))?;
    run(in_browser_tests("npm").args(["run", "--silent", "lint"]))?;
    let deny_warnings = ["--", "--deny", "warnings"];
    run(cargo().args(["clippy", "--locked", "--workspace", "--all-targets"]).args(deny_warnings))?;
    run(cargo().args(["clippy", "--locked", "--all-targets", "--target", WASM_TARGET]).args(deny_warnings))?;
    run(cargo().args(["test", "--locked", "--package", "xtask"]))?;
    run(cargo().args(["test", "--locked"]))?;
    page::build(&PageSpec::default())?;
    run(in_browser_tests("npm").args(["run", "--silent", "test"]))
}
