//! The steps of a release: the desktop binary, and proof that it installs in both documented ways.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::notices;
use crate::page::write_file;
use crate::setup::{self, Need};
use crate::shell::{cargo, output, root, run, target_dir};

pub fn host_target() -> Result<String> {
    output(Command::new("rustc").args(["--print", "host-tuple"])).context("cannot ask rustc for its target")
}

pub fn build_binary() -> Result<()> {
    setup::ensure(&[Need::NativeLibraries])?;
    run(cargo().args(["build", "--locked", "--release"]))?;
    let (target, name) = (host_target()?, format!("squishbox{EXE_SUFFIX}"));
    let folder = root().join("dist").join(format!("squishbox-{target}"));
    write_file(&folder.join(notices::FILE_NAME), notices::for_target(&target)?)?;
    fs::copy(target_dir().join("release").join(&name), folder.join(&name))?;
    println!("{}", folder.display());
    Ok(())
}

/// Installs into a folder of its own, and has that binary draw a frame which must match its golden picture.
fn install_and_render(source: [&str; 2], folder: &Path) -> Result<()> {
    // Optimising would prove nothing more, and this way the tests' dependencies serve.
    let mut install = cargo();
    install.args(["install", "--locked", "--debug", "--force"]).args(source).arg("--root").arg(folder);
    run(install.arg("--target-dir").arg(target_dir()))?;
    let mut render = Command::new(folder.join("bin/squishbox"));
    render.args(["render", "--game", "2048", "--t", "2.5", "--out", "frame.png", "--check"]);
    run(render.arg(root().join("tests/golden/2048.png")).current_dir(folder))
}

/// The git URL is this repository's own, so it gives the last commit.
pub fn check_install() -> Result<()> {
    setup::ensure(&[Need::NativeLibraries])?;
    run(cargo().args(["package", "--locked", "--no-verify", "--allow-dirty"]))?;
    let id = output(cargo().args(["pkgid", "squishbox"])).context("cannot find the crate's version")?;
    let name = format!("squishbox-{}", id.rsplit(['#', '@']).next().unwrap_or_default());
    // Outside the repository, so that nothing but the package's own files can be reached.
    let folder = env::temp_dir().join(format!("squishbox-install-{}", std::process::id()));
    fs::create_dir(&folder)?;
    let archive = target_dir().join("package").join(format!("{name}.crate"));
    let checked = run(Command::new("tar").arg("-xzf").arg(archive).current_dir(&folder))
        .and_then(|()| install_and_render(["--path", &folder.join(name).to_string_lossy()], &folder))
        .and_then(|()| install_and_render(["--git", &format!("file://{}", root().display())], &folder));
    fs::remove_dir_all(&folder)?;
    checked
}
