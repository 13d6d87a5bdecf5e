use crate::{assert_refused, squishbox};

#[test]
fn bad_arguments_exit_2_with_one_line_that_names_them() {
    for (arguments, cause) in [
        ("render --t NaN --out a.png", "--t"),
        ("render --t 1 --size 0x0 --out a.png", "--size"),
        ("render --t 1 --size 99999x99999 --out a.png", "--size"),
        ("render --t 1 --out a.txt", ".png"),
        ("render --t 1", "--out"),
        ("render --out a.png", "--t"),
        ("render --fps 0 --out a.apng", "--fps"),
        ("render --fps 60 --out a.gif", "--fps"),
        ("render --fps 91 --out a.apng", "at most 90 for an .apng"),
        ("bench --quality ultra", "--quality"),
        ("bench --seconds -1", "--seconds"),
        ("render --seconds inf --out a.gif", "--seconds"),
        ("render --t 1 --zoom 0.5 --out a.png", "from 1 to 8"),
        ("render --t 1 --zoom -2 --out a.png", "from 1 to 8"),
        ("render --t 1 --zoom 9 --out a.png", "from 1 to 8"),
        ("render --t 1 --zoom NaN --out a.png", "--zoom"),
        ("render --check a.png", "--t"),
        ("render --t 1 --check a.png --out a.gif", "one frame"),
        ("render --t 1 --check a.png --out ./a.png", "replace the golden"),
        ("render --t 1 --check a.png --tolerance -1", "from 0 to 255"),
        ("render --t 1 --tolerance 5 --out a.png", "--check"),
        ("render --t 1 --supersample 0 --out a.png", "--supersample"),
        ("render --t 1 --supersample 3 --size 3000x10 --out a.png", "at most 8192"),
        ("render --speed 0 --out a.gif", "--speed"),
        ("render --audio a.mp3", ".wav"),
        ("replay", "FILE"),
        ("--game chess", "jelly"),
        ("play --seed 1.5", "--seed"),
        ("dance", "dance"),
    ] {
        assert_refused(squishbox(&arguments.split(' ').collect::<Vec<_>>()).output().unwrap(), 2, cause);
    }
}

#[test]
fn a_file_that_cannot_be_written_exits_1_and_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("taken.png")).unwrap();
    for out in ["missing/a.png", "taken.png"] {
        let mut command = squishbox(&["render", "--t", "0", "--size", "8x8", "--out", out]);
        assert_refused(command.current_dir(&folder).output().unwrap(), 1, out);
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
}
