//! Plays the real binary in a real window, on a private X server with a private sound server.
#![cfg(target_os = "linux")]

mod desktop;
mod sound;

use std::process::Stdio;

use desktop::{BLUE, Desktop, GREEN, Process, RED, YELLOW, eventually};
use selectcolors::app::GameList;
use selectcolors::session::saves::SavedGame;

/// The text of all the saves in a folder.
fn saves(desktop: &Desktop, folder: &str) -> String {
    let entries = std::fs::read_dir(desktop.file(".local/share/selectcolors").join(folder));
    let paths = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "toml"))
        .filter_map(|path| std::fs::read_to_string(path).ok())
        .collect()
}

fn plays_a_level(renderer: &str) {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["colors", "--secret", "DXGV", "--renderer", renderer]);
    assert_eq!(game.capture().size(), (1280, 960));
    game.click(260, 255).shows(&[((100, 130), RED)]);

    // The line under the title is still scrolling while the window changes size.
    for size in [(1, 1), (1001, 701), (300, 500), (2, 900), (800, 600), (1001, 701)] {
        game.resize(size);
    }
    game.click(100, 140).shows(&[((275, 175), RED)]);
    game.shows_whole_picture();

    game.key("F11").has_size((1920, 1080));
    game.click(100, 190).shows(&[((305, 175), BLUE)]);
    game.shows_whole_picture();
    game.key("alt+Return").has_size((1001, 701));

    game.key("Tab").key("G").key("4");
    game.shows(&[((275, 122), RED), ((305, 122), BLUE), ((335, 122), GREEN), ((365, 122), YELLOW)]);
    game.key("e");
    assert_eq!(game.errors_at_exit().matches("no sound device").count(), 1);
}

/// A pixel of the lit English button, which only Settings has.
const IN_SETTINGS: ((i32, i32), [u8; 3]) = ((300, 48), [0x55, 0xFF, 0x55]);

#[test]
fn a_level_is_won_with_the_cpu_renderer() {
    plays_a_level("cpu");
}

#[test]
fn a_level_is_won_with_the_gpu_renderer() {
    plays_a_level("gpu");
}

#[test]
fn a_held_key_picks_once_and_digits_work_on_any_layout() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["colors", "--secret", "VVVV", "--mute"]);
    game.key("k");
    desktop.xdotool(&["keydown", "d", "sleep", "1", "keyup", "d"]);
    game.key("Caps_Lock").key("x").key("Caps_Lock").key("KP_3");
    desktop.tool("setxkbmap", &["fr"]);
    // By its code, the key that is 4 on other layouts.
    game.key("13");
    game.shows(&[((275, 175), RED), ((305, 175), BLUE), ((335, 175), GREEN), ((365, 175), YELLOW)]);
    game.close();
    assert_eq!(game.errors_at_exit(), "");
}

#[test]
fn full_screen_outlasts_a_switch_to_another_window() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["colors", "--fullscreen", "--mute"]);
    game.has_size((1920, 1080));
    let other = desktop.launch(&["colors", "--mute"]);
    other.activate();
    game.activate();
    game.click(260, 255).click(260, 255).shows(&[((100, 130), RED)]).has_size((1920, 1080));
}

#[test]
fn at_rest_the_process_does_not_wake() {
    let desktop = Desktop::start();
    for (options, key) in [(&[][..], None), (&["colors"], Some("F1"))] {
        let game = desktop.launch(options);
        if let Some(key) = key {
            game.key(key);
        }
        eventually("a second passes without a wake-up", || {
            let before = game.context_switches();
            std::thread::sleep(std::time::Duration::from_secs(1));
            game.context_switches() == before
        });
    }
}

#[test]
fn a_dragged_tile_follows_the_pointer_and_snaps() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["slide", "--board", "1 2 3 4 5 6 0 7 8", "--mute"]);
    // The dark left edge of tile 7 is looked for, and the floor that it uncovers.
    let edge = [0x55; 3];
    let floor = [0xFF; 3];
    game.point(220, 400)
        .hold_button(true)
        .point(120, 380)
        .shows(&[((53, 441), edge), ((272, 441), floor)]);
    game.hold_button(false).shows(&[((13, 441), edge), ((162, 441), floor)]);
}

#[test]
fn a_result_is_copied_and_a_code_or_a_picture_is_pasted() {
    let desktop = Desktop::start();
    let offer = |kind: &str, file: &str| {
        Process::start(
            desktop
                .command("xclip")
                .args(["-quiet", "-selection", "clipboard", "-t", kind])
                .arg(desktop.file(file))
                .stderr(Stdio::null()),
        )
    };
    let holds = |words: &str| {
        let targets = desktop
            .command("xclip")
            .args([
                "-o",
                "-selection",
                "clipboard",
                "-t",
                if words == "image/png" { "TARGETS" } else { "UTF8_STRING" },
            ])
            .output();
        String::from_utf8_lossy(&targets.unwrap().stdout).contains(words)
    };
    let temporary = desktop.file("temporary");
    std::fs::create_dir(&temporary).unwrap();
    let mut command = desktop.command(env!("CARGO_BIN_EXE_selectcolors"));
    command.env("TMPDIR", &temporary);
    let game = desktop.launch_with(command, &["--mute"]);
    std::fs::write(desktop.file("message"), "Thử mã này:\nCode 18575\n").unwrap();
    let _message = offer("UTF8_STRING", "message");
    eventually("the message is offered", || holds("18575"));
    game.key("ctrl+v")
        .shows(&[((210, 197), BLUE)])
        .key("k")
        .key("d")
        .key("x")
        .key("g")
        .key("v")
        .key("ctrl+c");
    eventually("the card is copied", || holds("Found in 1 guess: 4"));

    image::RgbImage::from_pixel(64, 64, image::Rgb([0, 255, 0]))
        .save(desktop.file("green.png"))
        .unwrap();
    let _picture = offer("image/png", "green.png");
    eventually("the picture is offered", || holds("image/png"));
    // The new photograph's screen is known by its yellow Play button.
    game.key("Escape").key("ctrl+v").shows(&[((160, 440), [0xFF, 0xE3, 0x41])]);
    game.key("Return").shows(&[((540, 120), [0, 255, 0])]);
    assert_eq!(std::fs::read_dir(temporary).unwrap().count(), 0);
}

#[test]
fn both_renderers_draw_scan_lines_and_clicks_stay_exact() {
    for renderer in ["cpu", "gpu"] {
        let desktop = Desktop::start();
        std::fs::create_dir_all(desktop.file("tube")).unwrap();
        std::fs::write(desktop.file("tube/settings.txt"), "crt = on").unwrap();
        let folder = desktop.file("tube");
        let game = desktop.launch(&[
            "colors",
            "--mute",
            "--renderer",
            renderer,
            "--data-dir",
            folder.to_str().unwrap(),
        ]);
        game.key("m").click(25, 126);
        eventually("a red peg is in lines", || {
            let capture = game.capture();
            [350, 351].map(|y| capture.pixel((550, y))) == [RED, [0x6A, 0, 0]]
        });
    }
}

#[test]
fn ctrl_c_and_logging_out_save_the_clock_too() {
    for signal in ["INT", "TERM", "HUP"] {
        let desktop = Desktop::start();
        // If the tests run under `nohup`, the game would inherit that, and rightly play on.
        let mut command = desktop.command("env");
        command.args(["--default-signal", env!("CARGO_BIN_EXE_selectcolors")]);
        let mut game =
            desktop.launch_with(command, &["slide", "--board", "1 2 3 4 5 6 0 7 8", "--mute"]);
        game.key("Left").shows(&[((13, 441), [0x55; 3])]);
        game.process.signal(signal);
        assert_eq!(game.errors_at_exit(), "");
        let save = saves(&desktop, "games");
        let clock = save.lines().find_map(|line| line.strip_prefix("milliseconds = "));
        assert!(save.contains("moves = \"L\"") && clock.is_some_and(|time| time != "0"), "{save}");
    }
}

#[test]
fn a_window_that_is_killed_in_mid_play_leaves_one_whole_save() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["slide", "--board", "1 2 3 4 5 6 0 7 8", "--mute"]);
    game.key("Down");
    eventually("the move is saved", || saves(&desktop, "games").contains("moves = \"D\""));
    for key in ["Up", "Down"].repeat(5) {
        game.key(key);
    }
    game.process.signal("KILL");
    drop(game);
    let save = SavedGame::parse(saves(&desktop, "games").as_bytes(), &GameList::default().kinds())
        .unwrap();
    assert!(save.game.moves().contains(" D"));

    // The lock died with the process.
    let game = desktop.launch(&["colors", "--mute"]);
    game.key("k").key("d");
    eventually("the next game is saved", || saves(&desktop, "games").contains("picks = \"D\""));
}

#[test]
fn the_window_has_its_identity_and_remembers_its_size() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["--mute"]);
    let properties = game.properties();
    assert!(
        properties.contains(r#"WM_CLASS(STRING) = "selectcolors""#)
            && properties.contains("Icon (64 x 64)"),
        "{properties}"
    );
    game.resize((901, 700));
    game.key("F10").shows(&[IN_SETTINGS]).close();
    game.errors_at_exit();
    desktop.launch(&["--mute"]).has_size((901, 700));
}

#[test]
fn a_window_that_was_closed_maximized_reopens_so_and_is_restored_to_its_size() {
    let desktop = Desktop::start();
    let maximize = |change: &str| {
        let states = format!("{change},maximized_vert,maximized_horz");
        desktop.tool("wmctrl", &["-r", ":ACTIVE:", "-b", &states]);
    };
    // The settings are shown only once the game has taken in all that happened before the key.
    let close = |mut game: desktop::Window| {
        game.key("F10").shows(&[IN_SETTINGS]).close();
        game.errors_at_exit();
    };
    let game = desktop.launch(&["--mute"]);
    game.resize((901, 700));
    game.shows(&[((2, 2), [0xAA; 3]), ((637, 477), [0xAA; 3])]);
    maximize("add");
    eventually("the window is maximized", || game.capture().size().0 == 1920);
    let maximized = game.capture().size();
    close(game);

    let game = desktop.launch(&["--mute"]);
    game.has_size(maximized);
    maximize("remove");
    game.has_size((901, 700));
    close(game);
    desktop.launch(&["--mute"]).has_size((901, 700));
}

#[test]
fn whole_number_scale_leaves_a_border_with_either_renderer() {
    for renderer in ["cpu", "gpu"] {
        let desktop = Desktop::start();
        let game = desktop.launch(&["--mute", "--renderer", renderer]);
        game.resize((1001, 701));
        game.key("F10").click(520, 395);
        // The 640x480 picture starts at (180, 110), and its bars are lit at the left and shaded at the right.
        let edges = [
            ((179, 120), [0; 3]),
            ((180, 120), [0xFF; 3]),
            ((819, 120), [0x55; 3]),
            ((820, 120), [0; 3]),
        ];
        eventually("the picture is unscaled and whole", || {
            let capture = game.capture();
            edges.iter().all(|&(position, color)| capture.pixel(position) == color)
        });
    }
}

#[test]
fn a_dead_key_puts_its_accent_on_a_name() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["slide", "--board", "1 2 3 4 5 6 0 7 8", "--mute"]);
    game.key("Left").shows(&[((13, 441), [0x55; 3])]);
    // The board is covered once the name is asked for.
    game.key("s").shows(&[((13, 441), [0xFF; 3])]);
    desktop.tool("setxkbmap", &["fr"]);
    game.key("l").key("dead_circumflex").key("e").key("Return");
    eventually("the game is saved", || saves(&desktop, "named").contains("name = \"lê\""));
    game.close();
    assert_eq!(game.errors_at_exit(), "");
}

#[test]
fn moves_are_shown_while_the_lock_is_held_and_an_exit_waits_to_save_them() {
    let desktop = Desktop::start();
    let data = desktop.file(".local/share/selectcolors");
    std::fs::create_dir_all(&data).unwrap();
    let lock = std::fs::File::create(data.join(".lock")).unwrap();
    lock.lock().unwrap();
    let mut game = desktop.launch(&["colors", "--mute"]);
    game.key("k").key("d").key("x").shows(&[((275, 175), RED), ((305, 175), BLUE)]).key("e");
    assert_eq!(game.errors_at_exit(), "");
    assert!(saves(&desktop, "games").contains("picks = \"DX\""));
}

#[test]
fn letter_keys_work_under_a_russian_layout() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["colors", "--secret", "VVVV", "--mute"]);
    game.key("k");
    desktop.tool("setxkbmap", &["ru"]);
    // By their codes, the keys that are D and X on other layouts.
    game.key("40").key("53").shows(&[((275, 175), RED), ((305, 175), BLUE)]);
}

#[test]
fn full_screen_through_the_window_manager_is_not_saved_as_the_windows_size() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["--mute"]);
    game.resize((901, 700));
    game.key("F10").shows(&[IN_SETTINGS]);
    desktop.tool("wmctrl", &["-r", ":ACTIVE:", "-b", "add,fullscreen"]);
    game.has_size((1920, 1080)).shows(&[IN_SETTINGS]).close();
    game.errors_at_exit();
    desktop.launch(&["--mute"]).has_size((901, 700));
}

#[test]
fn it_starts_despite_a_stale_wayland_display_and_outlasts_a_hang_up_under_nohup() {
    let desktop = Desktop::start();
    let mut command = desktop.command("nohup");
    command
        .arg(env!("CARGO_BIN_EXE_selectcolors"))
        .env("WAYLAND_DISPLAY", "gone")
        .stdout(std::process::Stdio::null());
    let game = desktop.launch_with(command, &["colors", "--secret", "VVVV", "--mute"]);
    game.process.signal("HUP");
    game.key("k").key("d").shows(&[((275, 175), RED)]);
}
