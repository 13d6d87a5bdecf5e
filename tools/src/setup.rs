//! Installs what a task needs. Where it cannot, it says exactly what to run.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::shell::{self, browser_tests_dir, is_on_path, output};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    WasmTarget,
    Linters,
    /// To build the desktop binary and draw with it, even with no GPU.
    NativeLibraries,
    /// A display with no screen, and a way to type into it.
    VirtualDisplay,
    Ffmpeg,
    Browser,
    Firefox,
    /// Safari's engine, as WebKitGTK with its WebDriver.
    WebKit,
}

impl Need {
    fn debian_packages(self) -> Vec<&'static str> {
        match self {
            Self::WasmTarget | Self::Linters => vec![],
            Self::NativeLibraries => {
                vec![
                    "pkg-config",
                    "libasound2-dev",
                    "libudev-dev",
                    "libvulkan1",
                    "mesa-vulkan-drivers",
                    "libegl1",
                ]
            }
            Self::VirtualDisplay => {
                vec!["xvfb", "xdotool", "libxkbcommon-x11-0", "libxcursor1", "libxi6", "libx11-xcb1"]
            }
            Self::Ffmpeg if is_on_path("ffmpeg") => vec![],
            Self::Ffmpeg => vec!["ffmpeg"],
            Self::Firefox if is_on_path("firefox") || std::env::var_os("FIREFOX").is_some() => vec![],
            Self::Firefox => vec!["firefox-esr", "libgl1", "libgl1-mesa-dri"],
            Self::WebKit => vec!["webkit2gtk-driver", "libgles2", "libgl1-mesa-dri"],
            // These are often installed some other way.
            Self::Browser => [("chromium", "chromium"), ("node", "nodejs"), ("npm", "npm")]
                .into_iter()
                .filter(|&(program, _)| {
                    !is_on_path(program) && (program != "chromium" || std::env::var_os("CHROMIUM").is_none())
                })
                .map(|(_, package)| package)
                .collect(),
        }
    }
}

pub fn ensure(needs: &[Need]) -> Result<()> {
    if needs.contains(&Need::WasmTarget) && !has_wasm_target() {
        rustup(&["target", "add", WASM_TARGET])?;
    }
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if needs.contains(&Need::Linters) && output(shell::cargo().args([command, "--version"])).is_none() {
            rustup(&["component", "add", component])?;
        }
    }
    ensure_system_packages(needs.iter().flat_map(|need| need.debian_packages()).collect())?;
    if needs.contains(&Need::Browser) {
        ensure_npm_packages()?;
    }
    Ok(())
}

fn has_wasm_target() -> bool {
    let folder = output(Command::new("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]));
    folder.is_some_and(|folder| Path::new(&folder).is_dir())
}

fn rustup(arguments: &[&str]) -> Result<()> {
    shell::run(Command::new("rustup").args(arguments)).with_context(|| {
        format!("part of the Rust toolchain is missing. Run: rustup {}", arguments.join(" "))
    })
}

fn ensure_system_packages(mut packages: Vec<&str>) -> Result<()> {
    if !is_on_path("apt-get") {
        return advise_without_apt(&packages);
    }
    packages.retain(|package| {
        let status = output(Command::new("dpkg-query").args([
            "--show",
            "--showformat=${db:Status-Status}\n",
            package,
        ]));
        !status.is_some_and(|status| status.lines().any(|line| line == "installed"))
    });
    if packages.is_empty() {
        return Ok(());
    }
    let advice = format!(
        "packages are missing. Run: sudo apt-get update && sudo apt-get install {}",
        packages.join(" ")
    );
    let is_root = output(Command::new("id").arg("-u")).is_some_and(|id| id == "0");
    if !is_root && output(Command::new("sudo").args(["-n", "true"])).is_none() {
        bail!(advice);
    }
    let apt_get = |arguments: &[&str]| {
        let mut command = Command::new(if is_root { "env" } else { "sudo" });
        shell::run(command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]).args(arguments))
    };
    // One stale source fails the update, yet the install may well succeed.
    let _ = apt_get(&["update"]);
    apt_get(&[&["install", "--yes", "--no-install-recommends"], &packages[..]].concat()).context(advice)
}

/// Libraries cannot be looked for without a package manager, so only missing programs stop the task.
fn advise_without_apt(packages: &[&str]) -> Result<()> {
    if packages.iter().any(|package| ["chromium", "nodejs", "npm", "firefox-esr"].contains(package)) {
        let install = match std::env::consts::OS {
            "macos" => "brew install node && brew install --cask chromium firefox",
            "windows" => "winget install OpenJS.NodeJS.LTS Google.Chrome Mozilla.Firefox",
            _ if is_on_path("pacman") => "sudo pacman -S chromium firefox nodejs npm",
            _ => "sudo dnf install chromium firefox nodejs npm",
        };
        bail!(
            "Node.js, Chromium and Firefox are needed (CHROMIUM and FIREFOX name ones that are not on PATH). Run: {install}"
        );
    }
    if cfg!(target_os = "linux") && !packages.is_empty() {
        eprintln!("If the build fails, install this system's equivalents of: {}", packages.join(" "));
    }
    Ok(())
}

fn ensure_npm_packages() -> Result<()> {
    let lock = fs::read(browser_tests_dir().join("package-lock.json"))?;
    let installed = browser_tests_dir().join("node_modules").join(".installed-lock.json");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        shell::run(shell::in_browser_tests("npm").args(["ci", "--no-audit", "--no-fund"]))?;
        fs::write(installed, lock)?;
    }
    Ok(())
}
