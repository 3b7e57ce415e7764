//! Options, script syntax, messages and exit statuses.

use crate::driver::run;

#[track_caller]
pub fn fails(arguments: &[&str], input: &str, status: i32, message: &[&str]) {
    let ending = run(arguments, input);
    assert_eq!(ending.status, status, "{ending:?}");
    assert!(message.iter().all(|part| ending.errors.contains(part)), "{ending:?}");
}

#[test]
fn a_wrong_option_is_named_with_what_was_expected() {
    fails(&["colors", "--level", "5"], "", 2, &["--level", "'5'", "1 to 4"]);
    fails(&["colors", "--seed", "-1"], "", 2, &["--seed", "whole number"]);
    fails(&["colors", "--secret", "DXGQ"], "", 2, &["--secret", "'Q' is not a color"]);
    fails(&["colors", "--secret", "DXG"], "", 2, &["--secret DXG", "four of D X G V"]);
    fails(&["colors", "--secret", "DXGW"], "", 2, &["--secret DXGW", "--level 4"]);
    fails(&["--renderer", "vga"], "", 2, &["--renderer", "auto, gpu, cpu"]);
    fails(&["--colour"], "", 2, &["--colour"]);
}

#[test]
fn a_wrong_script_line_is_named_with_what_was_expected() {
    let script = ["--script", "-"];
    fails(&script, "# note\n\nclik 1 2\n", 1, &["standard input, line 3", "\"clik\"", "click"]);
    fails(&script, "click 1\n", 1, &["line 1", "click X Y [right]"]);
    fails(&script, "key Entre\n", 1, &["Entre", "Enter"]);
    fails(&script, "wait -5\n", 1, &["wait -5", "milliseconds"]);
    fails(&script, "date 2023-02-30\n", 1, &["YYYY-MM-DD"]);
    fails(
        &script,
        "shot /no/such/folder/a.png\n",
        1,
        &["line 1", "cannot write /no/such/folder/a.png"],
    );
    fails(&["--script", "/no/such/script"], "", 1, &["cannot read /no/such/script"]);
}

#[test]
fn scripts_read_the_same_however_they_were_saved() {
    let play = |script: &[u8]| run(&["--script", "-", "colors", "--seed", "1"], script);
    let clean = play(b"click 330 230\nkey d\nkey Tab\nclick 99 140 right\ntext\nbuttons\n");
    assert!(
        clean.output.contains("Click a color.") && clean.output.contains("24 125 199 164 Red\n")
    );
    assert_eq!(play(b"\xEF\xBB\xBFCLICK\t330  230\r\n Key d\r\nKEY TAB\r\nclick 99 140 RIGHT\r\nText\t\r\nBUTTONS"), clean);
}

#[test]
fn with_no_display_one_line_says_so() {
    let ending = run(&[], "");
    assert_eq!((ending.status, ending.errors.lines().count()), (1, 1));
    assert!(ending.errors.contains("no display"));
}
