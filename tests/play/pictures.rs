//! The player's own pictures, from the file to the board.

use std::fs;
use std::path::{Path, PathBuf};

use image::{Rgb, RgbImage};
use selectcolors::pc::Point;
use tempfile::TempDir;

use crate::command_line::fails;
use crate::driver::{Driver, project_file};
use crate::slide::{BOARD, EASY, make_a_move, readout};

pub const RED: [u8; 3] = [255, 0, 0];
pub const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const PREVIEW_MIDDLE: Point = Point::new(540, 124);

/// Writes a PNG, whatever it is named, of square blocks of color side by side.
pub fn blocks(path: &Path, colors: &[[u8; 3]]) -> PathBuf {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let picture =
        RgbImage::from_fn(500 * colors.len() as u32, 500, |x, _| Rgb(colors[x as usize / 500]));
    picture.save_with_format(path, image::ImageFormat::Png).unwrap();
    path.to_owned()
}

pub fn preview_color(game: &mut Driver) -> [u8; 3] {
    game.send("leave").shot().color_at(PREVIEW_MIDDLE)
}

#[test]
fn a_picture_stays_in_the_grid_until_it_is_removed_and_its_file_is_never_changed() {
    let home = TempDir::new().unwrap();
    let file = blocks(&home.path().join("red.png"), &[RED]);
    let original = fs::read(&file).unwrap();
    assert_eq!(
        preview_color(Driver::start_in(home.path(), &[]).drop_file(&file).press("Play")),
        RED
    );
    assert_eq!(
        preview_color(&mut Driver::start_in(home.path(), &["slide", file.to_str().unwrap()])),
        RED
    );

    let mut game = Driver::start_in(home.path(), &["slide"]);
    assert_eq!(game.press("Pictures...").text().matches("Red").count(), 1);
    game.press("Remove").press("Remove").does_not_see("Red");
    assert_eq!(fs::read(&file).unwrap(), original);
    assert_eq!(
        home.path().join("data/library").read_dir().unwrap().count(),
        1,
        "only the index is left"
    );
}

#[test]
fn files_put_in_the_pictures_folder_are_in_the_grid_once() {
    let home = TempDir::new().unwrap();
    let file = blocks(&home.path().join("data/pictures/GREEN.JPG"), &[GREEN]);
    let mut game = Driver::start_in(home.path(), &["slide"]);
    assert_eq!(
        preview_color(game.press("Next picture").press("Next picture").press("Next picture")),
        GREEN
    );
    assert_eq!(game.press("Pictures...").text().matches("GREEN").count(), 1);
    game.press("Remove").press("Remove").press("Back").press("Pictures...").does_not_see("GREEN");
    assert!(file.exists());
}

#[test]
fn the_browser_opens_in_the_pictures_folder_and_works_by_mouse_wheel_and_keys() {
    let home = TempDir::new().unwrap();
    let trip = home.path().join("Pictures/Trip");
    blocks(&trip.join("img 100.png"), &[BLUE]);
    for number in 1..40 {
        fs::write(trip.join(format!("IMG {number}.png")), "").unwrap();
    }
    let browse = || {
        let mut game = Driver::start_in(home.path(), &["slide", "--seed", "1"]);
        game.press("Pictures...").press("Your own...").sees("/Pictures ");
        game
    };
    let mut game = browse();
    game.click("Trip").sees("IMG 1.png").sees("IMG 2.png");
    game.press("Open").sees("the file is empty").press("OK");
    let first_page = game.text();
    game.send("wheel 20").sees("img 100");
    assert!(!first_page.contains("img 100"), "{first_page}");
    // Thumbnails share their colors, so only the hue is the picture's own.
    let middle = game.button("img 100.png").center();
    let [red, green, blue] = game.shot().color_at(middle);
    assert!(blue > red && blue > green);
    assert_eq!(preview_color(game.click("img 100.png").press("Play")), BLUE);
    assert_eq!(
        preview_color(
            browse()
                .send("key Backspace; key Enter; key t; key Enter; key End; key Enter; key Enter")
        ),
        BLUE
    );
}

#[test]
fn the_crop_can_be_moved_or_the_whole_picture_fitted() {
    let home = TempDir::new().unwrap();
    let file = blocks(&home.path().join("team.png"), &[RED, GREEN, BLUE]);
    let mut game =
        Driver::start_in(home.path(), &["slide", file.to_str().unwrap(), "--board", EASY]);
    assert_eq!(preview_color(game.send("key Down")), GREEN);
    game.more("Crop").send("move 320 200; press left; move 0 200; release left").press("OK");
    assert_eq!((preview_color(&mut game), &*readout(&mut game)[1]), (RED, "1"));
    let shot = game.more("Crop").press("Whole picture").press("OK").shot();
    let is_near = |x, color: [u8; 3]| {
        shot.color_at(PREVIEW_MIDDLE.shifted(x, 0))
            .iter()
            .zip(color)
            .all(|(a, b)| a.abs_diff(b) < 40)
    };
    assert!(is_near(-60, RED) && is_near(0, GREEN) && is_near(60, BLUE));
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_the_game_is_untouched() {
    let home = TempDir::new().unwrap();
    let whole = fs::read(blocks(&home.path().join("a.png"), &[RED])).unwrap();
    let cut = whole[..whole.len() / 2].to_vec();
    // A BMP header that claims 20,000 by 20,000 pixels.
    let huge = [
        b"BM".as_slice(),
        &[0_u32, 0, 54, 40, 20_000, 20_000, 1 | 24 << 16, 0, 0, 0, 0, 0, 0]
            .map(u32::to_le_bytes)
            .concat(),
    ]
    .concat();
    let files: [(&str, &[u8], &str); 5] = [
        ("notes.jpg", b"Dear diary", "not a picture"),
        ("empty.png", b"", "empty"),
        ("IMG_1.AVIF", b"\0\0\0\x18ftypmif1\0\0\0\0mif1avif", "ordinary JPEG"),
        ("huge.bmp", &huge, "250 megapixels"),
        ("cut.png", &cut, "damaged"),
    ];
    for (name, bytes, _) in files.iter() {
        fs::write(home.path().join(name), bytes).unwrap();
    }
    fs::File::create(home.path().join("film.jpg")).unwrap().set_len(200_000_001).unwrap();
    fs::create_dir(home.path().join("album")).unwrap();
    let others = [("film.jpg", "200 MB"), ("album", "folder"), ("gone.png", "not found")];

    let mut game = Driver::start(&["slide", "--board", EASY]);
    let before = game.send("key Down; wait 1000; leave").shot();
    for (name, cause) in files.map(|(name, _, cause)| (name, cause)).into_iter().chain(others) {
        let path = home.path().join(name);
        game.drop_file(&path)
            .sees(&format!("Cannot open {name}"))
            .sees(cause)
            .send("wait 5000")
            .press("OK");
        assert!(game.shot() == before, "{name}");
        fails(&["slide", path.to_str().unwrap(), "--script", "-"], "", 1, &["cannot open", name]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn any_name_and_any_shape_will_do() {
    use std::os::unix::ffi::OsStrExt;
    let home = TempDir::new().unwrap();
    let names: [(&[u8], &str); 4] = [
        ("Đội tuyển.PNG".as_bytes(), "Đội tuyển"),
        (b"caf\xE9.png", "Caf\u{FFFD}"),
        (b"ab&c \"d\" \\ #.png", "Ab&c \"d\" \\ #"),
        (b"no ending", "No ending"),
    ];
    for ((name, shown), (width, height)) in
        names.into_iter().zip([(1, 1), (30_000, 300), (1, 20_000), (421, 420)])
    {
        let path = home.path().join(std::ffi::OsStr::from_bytes(name));
        RgbImage::from_pixel(width, height, Rgb(BLUE))
            .save_with_format(&path, image::ImageFormat::Png)
            .unwrap();
        let mut game = Driver::start_in(home.path(), &[]);
        make_a_move(game.drop_file(&path).press("Play"));
        game.more("Crop").send("key Right").press("Whole picture").press("Square").press("OK");
        drop(game);
        let mut game = Driver::start_in(home.path(), &["slide"]);
        assert_eq!(preview_color(game.press("Continue")), BLUE);
        game.press("Pictures...").sees(shown);
    }
}

#[test]
fn numbers_come_on_when_tiles_look_alike_and_the_gap_stands_out() {
    let home = TempDir::new().unwrap();
    let white = blocks(&home.path().join("white.png"), &[[255; 3]]);
    let mut game = Driver::start(&["slide", white.to_str().unwrap(), "--size", "5"]);
    assert_eq!(game.text_in(BOARD).len(), 24);
    let [gap, tile] = ["Gap", "Tile 1"].map(|name| game.button(name).inset(20));
    let shot = game.send("leave").shot();
    assert!(shot.part(gap).contains(&7) && !shot.part(tile).contains(&7));
    assert_eq!(game.more("Numbers").text_in(BOARD).len(), 0);
}

#[test]
fn a_photograph_that_is_cut_short_opens_with_a_warning() {
    let [cut, whole] = ["cut-short.jpg", "adobe-rgb.jpg"]
        .map(|name| project_file(&format!("tests/known/everyday/{name}")));
    Driver::start(&["slide", cut.to_str().unwrap()]).sees("Part of this picture is missing");
    for start in [&[][..], &["slide"]] {
        Driver::start(start).drop_file(&cut).sees("Part of this picture is missing");
        Driver::start(start).drop_file(&whole).does_not_see("missing");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_little_memory_a_huge_picture_opens_or_is_refused_for_that() {
    use std::io::Write;
    let home = TempDir::new().unwrap();
    let path = home.path().join("huge.png");
    for (width, height, kibibytes, may_fail) in [
        (16_000, 15_000, 921_600, false),
        (20_000_000, 1, 921_600, false),
        (16_000, 15_000, 256_000, true),
    ] {
        let mut encoder = png::Encoder::new(fs::File::create(&path).unwrap(), width, height);
        encoder.set_depth(png::BitDepth::One);
        let mut writer = encoder.write_header().unwrap();
        writer.stream_writer().unwrap().write_all(&vec![0; (width * height / 8) as usize]).unwrap();
        writer.finish().unwrap();
        let script = format!("ulimit -v {kibibytes}; exec \"$0\" slide \"$1\" --script /dev/null");
        let ending = std::process::Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_selectcolors")])
            .arg(&path)
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&ending.stderr);
        assert_eq!(
            (ending.status.code(), errors.contains("not enough memory")),
            (Some(may_fail.into()), may_fail),
            "{width}: {errors}"
        );
    }
}
