//! Output that is still being made. It waits in a file with no name, so that even a killed process leaves
//! nothing behind.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::transaction::{self, Transaction, file_exists};

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn frame_name(frame: u64) -> String {
    format!("frame-{frame:05}.png")
}

/// The number and path of each frame that an earlier capture has left in a folder.
fn old_frames(folder: &Path) -> io::Result<Vec<(u64, PathBuf)>> {
    let number = |name: &str| {
        let frame = name.strip_prefix("frame-")?.strip_suffix(".png")?.parse().ok();
        frame.filter(|&frame| name == frame_name(frame))
    };
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?.collect::<io::Result<Vec<_>>>()?,
    };
    Ok(entries
        .iter()
        .filter_map(|entry| Some((number(entry.file_name().to_str()?)?, entry.path())))
        .collect())
}

pub struct StagedOutput {
    pub path: PathBuf,
    file: File,
    /// A folder that exists, on the same file system as `path`.
    nearest_folder: PathBuf,
    /// For a folder: where each frame starts in `file`.
    frame_offsets: Option<Vec<u64>>,
}

impl StagedOutput {
    fn new(path: &Path, nearest_folder: &Path, frame_offsets: Option<Vec<u64>>) -> io::Result<Self> {
        let file = tempfile::tempfile_in(nearest_folder)?;
        transaction::remove_abandoned(nearest_folder);
        Ok(Self { path: path.into(), file, nearest_folder: nearest_folder.into(), frame_offsets })
    }

    /// Fails now if the path can be seen not to work.
    pub fn for_file(path: &Path) -> io::Result<Self> {
        file_exists(path)?;
        Self::new(path, parent(path), None)
    }

    /// Likewise for a folder of frames. The folder and its parents need not exist yet.
    pub fn for_folder(path: &Path) -> io::Result<Self> {
        // With no slash at the end, which would hide a file or a broken link of that name.
        let nearest =
            path.components().as_path().ancestors().find(|folder| folder.symlink_metadata().is_ok());
        let nearest = nearest.unwrap_or(Path::new("."));
        if !nearest.is_dir() {
            return Err(ErrorKind::NotADirectory.into());
        }
        // Looking a name up is enough to learn that it is too long.
        for name in path.strip_prefix(nearest).unwrap_or(path).iter().map(|name| nearest.join(name)) {
            name.try_exists()?;
        }
        for (frame, path) in old_frames(path)? {
            file_exists(&path)
                .map_err(|error| io::Error::other(format!("{}: {error}", frame_name(frame))))?;
        }
        Self::new(path, nearest, Some(Vec::new()))
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    /// For a folder: what is written from here on is its next frame.
    pub fn start_frame(&mut self) -> io::Result<()> {
        let offset = self.file.stream_position()?;
        self.frame_offsets.iter_mut().for_each(|offsets| offsets.push(offset));
        Ok(())
    }

    /// Hands the finished output to `transaction`. Nothing at `path` is replaced until that is committed.
    pub fn add_to(mut self, transaction: &mut Transaction) -> io::Result<()> {
        transaction.stage_in(&self.nearest_folder)?;
        let Some(offsets) = self.frame_offsets else {
            self.file.rewind()?;
            return transaction.write(self.path, &mut self.file);
        };
        // From the last, so that the file can shrink as it is split, and the frames take their room only once.
        for (frame, &offset) in offsets.iter().enumerate().rev() {
            self.file.seek(SeekFrom::Start(offset))?;
            transaction.write(self.path.join(frame_name(frame as u64)), self.file.by_ref())?;
            self.file.set_len(offset)?;
        }
        transaction.create_folders(&self.path)?;
        // Frames left by an earlier, longer capture would be taken for part of this one.
        let stale = old_frames(&self.path)?.into_iter().filter(|&(frame, _)| frame >= offsets.len() as u64);
        stale.for_each(|(_, path)| transaction.remove(path));
        Ok(())
    }
}
