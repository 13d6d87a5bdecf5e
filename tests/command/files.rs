//! Files that are built to be costly.

use std::process::Command;

use crate::assert_refused;

#[test]
fn a_huge_list_in_a_replay_is_refused_in_little_memory() {
    const LIMIT_KB: u32 = 300_000;
    let folder = tempfile::tempdir().unwrap();
    let (settings, actions) = (r#"{"a":0},"#.repeat(4_000_000) + "0", "[0,0],".repeat(5_000_000) + "0");
    for (settings, actions, cause) in
        [(&settings[..], "", "its settings"), ("", &actions[..], "500,000 actions")]
    {
        let text = format!(
            r#"{{"squishboxReplay":1,"game":"2048","seed":1,"endUs":0,"settings":[{settings}],"actions":[{actions}]}}"#
        );
        std::fs::write(folder.path().join("huge.json"), text).unwrap();
        let script = format!("ulimit -d {LIMIT_KB} && exec \"$0\" replay huge.json");
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_squishbox")]).current_dir(folder.path());
        assert_refused(command.output().unwrap(), 1, cause);
    }
}
