//! `squishbox bench`.

use crate::squishbox;

#[test]
fn bench_prints_the_device_stats_of_each_game() {
    let output =
        squishbox(&["bench", "--size", "64x48", "--seconds", "0.01", "--quality", "low"]).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    let reports: Vec<_> = text.trim().split("\n\n").collect();
    assert!(
        reports.len() >= 5
            && reports[0].starts_with("Jelly Tetris")
            && reports[4].starts_with("Merge Mansion"),
        "{text}"
    );
    for report in reports {
        let value = |label: &str| {
            report.lines().find_map(|line| line.strip_prefix(label)?.strip_prefix(": ")).unwrap()
        };
        let number = |label| value(label).trim_end_matches(" ms").parse::<f32>().unwrap();
        assert_eq!([value("Scaler step"), value("Pixels")], ["9 of 9 (low)", "32x24"]);
        assert!(!value("Adapter").is_empty() && !value("Back end").is_empty() && number("Draw calls") > 3.0);
        assert!(value("GPU time") == "no timer" || number("GPU time") <= number("Frame time"), "{report}");
    }
}
