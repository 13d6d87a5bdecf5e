//! Replaces a set of files, all of them or none. The new ones are first written in full to hidden staging
//! folders, so that the commit is only renames, and can be undone.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::CaptureError;

const STAGING_PREFIX: &str = ".squishbox-staging-";

/// Fails if no file could be put at this path, as when it is a folder or its name is too long.
pub fn file_exists(path: &Path) -> io::Result<bool> {
    match fs::symlink_metadata(path) {
        Ok(_) if path.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(_) => Ok(true),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error),
    }
}

/// `None` if another process holds the lock, or the system cannot lock a folder.
fn lock(folder: &Path) -> Option<File> {
    File::open(folder).ok().filter(|folder| folder.try_lock().is_ok())
}

/// Removes the staging folders that killed runs have left in `folder`.
pub fn remove_abandoned(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(STAGING_PREFIX)) {
        // An empty one may belong to a run that is just about to lock it.
        let has_files = fs::read_dir(entry.path()).is_ok_and(|mut files| files.next().is_some());
        if has_files && lock(&entry.path()).is_some() {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

struct Change {
    path: PathBuf,
    /// The staged file, or `None` to remove the old one.
    new: Option<PathBuf>,
    /// Where the old file is kept until every change is made.
    backup: PathBuf,
    is_backed_up: bool,
    is_in_place: bool,
}

impl Change {
    fn apply(&mut self) -> io::Result<()> {
        if file_exists(&self.path)? {
            // With a hard link, the old file stays in place until the new one replaces it.
            if self.new.is_none() || fs::hard_link(&self.path, &self.backup).is_err() {
                fs::rename(&self.path, &self.backup)?;
            }
            self.is_backed_up = true;
        }
        self.new.iter().try_for_each(|new| fs::rename(new, &self.path))?;
        self.is_in_place = self.new.is_some();
        Ok(())
    }

    /// Undoes as much as `apply` has done, if anything.
    fn undo(&self) -> io::Result<()> {
        match (self.is_backed_up, self.is_in_place) {
            (true, _) => fs::rename(&self.backup, &self.path),
            (false, true) => fs::remove_file(&self.path),
            (false, false) => Ok(()),
        }
    }
}

/// Dropping one that is not committed removes all that it has made.
#[derive(Default)]
pub struct Transaction {
    /// Each with the lock that tells other runs that it is in use.
    staging: Vec<(TempDir, Option<File>)>,
    changes: Vec<Change>,
    created_folders: Vec<PathBuf>,
}

impl Transaction {
    /// Stages the changes that follow in this folder, which must be on the same file system as they are.
    pub fn stage_in(&mut self, folder: &Path) -> io::Result<()> {
        let staging = tempfile::Builder::new().prefix(STAGING_PREFIX).tempdir_in(folder)?;
        let lock = lock(staging.path());
        self.staging.push((staging, lock));
        Ok(())
    }

    fn staged_path(&self, role: &str) -> PathBuf {
        let (staging, _) = self.staging.last().expect("`stage_in` comes before any change");
        staging.path().join(format!("{role}-{}", self.changes.len()))
    }

    /// Creates a folder and its missing parents.
    pub fn create_folders(&mut self, path: &Path) -> io::Result<()> {
        let mut folder = PathBuf::new();
        for component in path.components() {
            folder.push(component);
            match fs::create_dir(&folder) {
                Ok(()) => self.created_folders.push(folder.clone()),
                Err(_) if folder.is_dir() => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub fn write(&mut self, path: PathBuf, bytes: &mut impl Read) -> io::Result<()> {
        let new = self.staged_path("new");
        let mut file = File::create_new(&new)?;
        io::copy(bytes, &mut file)?;
        // Some file systems only find here that they are full.
        file.sync_data()?;
        self.add_change(path, Some(new));
        Ok(())
    }

    pub fn remove(&mut self, path: PathBuf) {
        self.add_change(path, None);
    }

    fn add_change(&mut self, path: PathBuf, new: Option<PathBuf>) {
        let backup = self.staged_path("old");
        self.changes.push(Change { path, new, backup, is_backed_up: false, is_in_place: false });
    }

    pub fn commit(mut self) -> Result<(), CaptureError> {
        let apply = |change: &mut Change| {
            change.apply().map_err(|error| CaptureError::Write(change.path.clone(), error))
        };
        let Err(failure) = self.changes.iter_mut().try_for_each(apply) else {
            self.created_folders.clear();
            return Ok(());
        };
        let lost: Vec<_> = self.changes.iter().rev().filter(|change| change.undo().is_err()).collect();
        let Some(lost) = lost.first() else { return Err(failure) };
        self.staging.iter_mut().for_each(|(staging, _)| staging.disable_cleanup(true));
        Err(CaptureError::Restore(failure.into(), lost.backup.with_file_name("")))
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        self.staging.clear();
        self.created_folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The name of everything in a folder, with its text if it is a file.
    fn contents(folder: &TempDir) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap().flatten();
        let describe = |entry: fs::DirEntry| {
            format!(
                "{}={}",
                entry.file_name().display(),
                fs::read_to_string(entry.path()).unwrap_or_default()
            )
        };
        let mut contents: Vec<_> = entries.map(describe).collect();
        contents.sort();
        contents
    }

    /// Replaces `a` and `z`, removes `b`, and adds `c/d`.
    fn staged() -> (TempDir, Transaction) {
        let (folder, mut transaction) = (tempfile::tempdir().unwrap(), Transaction::default());
        let path = |name| folder.path().join(name);
        ["a", "b", "z"].into_iter().for_each(|name| fs::write(path(name), "old").unwrap());
        transaction.stage_in(folder.path()).unwrap();
        transaction.create_folders(&path("c")).unwrap();
        transaction.remove(path("b"));
        for name in ["a", "c/d", "z"] {
            transaction.write(path(name), &mut "new".as_bytes()).unwrap();
        }
        (folder, transaction)
    }

    #[test]
    fn a_commit_makes_every_change_and_a_drop_makes_none() {
        let (folder, transaction) = staged();
        transaction.commit().unwrap();
        assert_eq!(contents(&folder), ["a=new", "c=", "z=new"]);
        assert_eq!(fs::read(folder.path().join("c/d")).unwrap(), b"new");

        let (folder, transaction) = staged();
        drop(transaction);
        assert_eq!(contents(&folder), ["a=old", "b=old", "z=old"]);
    }

    #[test]
    fn a_commit_that_fails_at_any_rename_puts_the_old_files_back() {
        for failing in 1..4 {
            let (folder, transaction) = staged();
            let path = transaction.changes[failing].path.clone();
            fs::remove_file(transaction.changes[failing].new.as_ref().unwrap()).unwrap();
            let failure = transaction.commit().unwrap_err();
            assert!(matches!(&failure, CaptureError::Write(named, _) if *named == path), "{failure}");
            assert_eq!(contents(&folder), ["a=old", "b=old", "z=old"]);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_staging_folder_is_removed_only_once_its_run_has_gone() {
        let (folder, mut transaction) = staged();
        let staging = transaction.staging[0].0.path().to_owned();
        remove_abandoned(folder.path());
        assert!(staging.exists());

        transaction.staging[0].1.take().unwrap().unlock().unwrap();
        remove_abandoned(folder.path());
        assert_eq!(contents(&folder), ["a=old", "b=old", "c=", "z=old"]);
    }
}
