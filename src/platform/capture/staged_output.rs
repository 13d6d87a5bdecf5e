//! Atomic file output: a file is either complete or not there at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes beside the file and then renames, so that a failure never leaves half of it.
pub fn write_atomically(path: &Path, mut bytes: impl Read) -> io::Result<()> {
    // The file is created with normal permissions, since `tempfile`'s own are private to the owner.
    let mut file = tempfile::Builder::new().make_in(parent(path), |path| File::create_new(path))?;
    io::copy(&mut bytes, file.as_file_mut())?;
    file.persist(path)?;
    Ok(())
}

/// Output that is still being made. It waits in a file with no name, so that even a killed process
/// leaves nothing behind.
pub struct StagedOutput {
    file: File,
    path: PathBuf,
}

impl StagedOutput {
    pub fn for_file(path: &Path) -> io::Result<Self> {
        if path.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        Ok(Self { file: tempfile::tempfile_in(parent(path))?, path: path.into() })
    }

    /// Stages the files of a folder. The folder and its parents need not exist yet.
    pub fn for_folder(path: &Path) -> io::Result<Self> {
        let nearest =
            path.ancestors().map(|folder| folder.components().as_path()).find(|folder| folder.exists());
        Ok(Self { file: tempfile::tempfile_in(nearest.unwrap_or(Path::new(".")))?, path: path.into() })
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    pub fn commit(&self) -> io::Result<()> {
        self.file().rewind()?;
        write_atomically(&self.path, self.file())
    }

    /// Splits the output into files of these names and lengths in its folder, and then removes the files
    /// there whose names `is_stale` picks out.
    pub fn commit_pieces(&self, pieces: &[(String, u64)], is_stale: impl Fn(&str) -> bool) -> io::Result<()> {
        self.file().rewind()?;
        fs::create_dir_all(&self.path)?;
        for (name, bytes) in pieces {
            write_atomically(&self.path.join(name), self.file().take(*bytes))?;
        }
        let entries = fs::read_dir(&self.path)?.flatten();
        let mut stale = entries.filter(|entry| entry.file_name().to_str().is_some_and(&is_stale));
        stale.try_for_each(|entry| fs::remove_file(entry.path()))
    }
}
