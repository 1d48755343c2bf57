//! A file is replaced whole or not at all.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::{fs, io};

use solver_core::print::{Replacement, replace_file};

#[test]
fn a_replacement_that_is_dropped_leaves_the_old_file_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week.pdf");
    fs::write(&path, "old").unwrap();
    drop(Replacement::write(&path, b"new").unwrap());
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn links_and_permissions_stay_and_a_read_only_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (link, file) = (folder.path().join("latest.pdf"), folder.path().join("week.pdf"));
    symlink("week.pdf", &link).unwrap();
    replace_file(&link, b"first").unwrap();

    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    replace_file(&link, b"second").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);

    fs::set_permissions(&file, fs::Permissions::from_mode(0o440)).unwrap();
    let refusal = replace_file(&link, b"third").unwrap_err();
    assert_eq!(refusal.kind(), io::ErrorKind::PermissionDenied);
    assert_eq!(fs::read_to_string(&file).unwrap(), "second");
}
