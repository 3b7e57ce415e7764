//! The color game's flow, with each device.

use selectcolors::games::colors::{Color, Game, Level};
use selectcolors::games::{Dealer, Round};
use selectcolors::pc::{Point, Rect};

use crate::driver::Driver;

/// The palette index of each color, by its key.
const INDICES: [(char, u8); 7] =
    [('D', 4), ('X', 1), ('G', 2), ('V', 14), ('L', 3), ('T', 5), ('W', 15)];

#[derive(Clone, Copy)]
pub enum Device {
    Mouse,
    Keys,
}

impl Device {
    pub fn start(self, options: &[&str]) -> Driver {
        let mut game = Driver::start(&[&["colors"], options].concat());
        match self {
            Self::Mouse => game.click("Use Mouse"),
            Self::Keys => game.press("Key"),
        };
        game
    }

    pub fn pick(self, game: &mut Driver, letters: &str) {
        for letter in letters.chars() {
            match self {
                Self::Mouse => game.click_at(button_of(letter).center()),
                Self::Keys => game.type_keys(&letter.to_string()),
            };
        }
    }

    fn choose(self, game: &mut Driver, [button, key]: [&str; 2]) {
        match self {
            Self::Mouse => game.click(button),
            Self::Keys => game.send(&format!("key {key}")),
        };
    }
}

pub fn button_of(letter: char) -> Rect {
    Rect::new(24, 125, 199, 164).shifted(0, 46 * Color::from_key(letter).unwrap().index() as i32)
}

/// The pegs of the row at height `y`, as letters.
fn pegs_at(game: &mut Driver, y: i32) -> String {
    let shot = game.shot();
    let letter = |place: i32| {
        INDICES.iter().find(|(_, index)| *index == shot.at(Point::new(273 + 30 * place, y + 8)))
    };
    (0..4).filter_map(letter).map(|(letter, _)| letter).collect()
}

pub fn row(game: &mut Driver, number: i32) -> String {
    if !is_original(game) {
        let heard = spoken_rows(game).into_iter().nth(number as usize).unwrap_or_default();
        let color = |word: &str| {
            Color::ALL.into_iter().find(|color| color.name().eq_ignore_ascii_case(word))
        };
        return heard.split([' ', ',', '.']).filter_map(color).map(Color::letter).collect();
    }
    pegs_at(game, 165 + 30 * number)
}

pub fn counts(game: &mut Driver) -> String {
    if !is_original(game) {
        let after_colors = |row: String| Some(row.split_once(". ")?.1.to_owned());
        return spoken_rows(game)
            .into_iter()
            .filter_map(after_colors)
            .collect::<String>()
            .matches(char::is_numeric)
            .collect();
    }
    game.text_in(Rect::new(385, 162, 431, 460)).concat()
}

/// The secrets of a run that is won level by level.
pub fn secrets(seed: u64) -> [String; 4] {
    let mut dealer = Dealer::new(seed);
    Level::ALL.map(|level| Game::deal(level.into(), &mut dealer.next_dice()).secret().to_string())
}

const DEVICES: [Device; 2] = [Device::Mouse, Device::Keys];

#[test]
fn four_wins_lead_to_victory_and_re_play() {
    for device in DEVICES {
        let mut game = device.start(&["--seed", "7"]);
        for (level, secret) in (1..).zip(secrets(7)) {
            game.sees(&format!("Level {level} Contain colors"));
            device.pick(&mut game, &("WWWT".repeat(level - 1) + &secret));
            if level < 4 {
                game.sees(&format!("Level {level} cleared")).sees(&format!("{} marks", 11 - level));
                device.choose(&mut game, ["Continue", "Enter"]);
            }
        }
        game.sees("Victory!").sees("34 marks");
        device.choose(&mut game, ["Re_Play", "r"]);
        game.sees("Level 1 Contain colors").does_not_see("marks");
        device.pick(&mut game, "G");
        assert_eq!(row(&mut game, 0), "G");
    }
}

#[test]
fn a_loss_shows_the_secret_and_a_retry_has_a_new_one() {
    for device in DEVICES {
        let mut game = device.start(&["--level", "2", "--secret", "DXGL"]);
        assert_eq!(pegs_at(&mut game, 112), "");
        device.pick(&mut game, &"WWWW".repeat(10));
        assert_eq!(pegs_at(&mut game, 112), "DXGL");
        game.does_not_see("Retry now");
        device.choose(&mut game, ["Go on", "Enter"]);
        assert_eq!(row(&mut game, 9), "WWWW");
        device.choose(&mut game, ["Retry now", "Enter"]);
        game.sees("Level 2 Contain colors");
        device.pick(&mut game, "DXGL");
        assert!(counts(&mut game).parse::<u8>().unwrap() < 4);
    }
}

#[test]
fn the_tenth_guess_can_win() {
    for device in DEVICES {
        let mut game = device.start(&["--secret", "DXGV"]);
        device.pick(&mut game, &("DXGG".repeat(9) + "DXGV"));
        assert_eq!(counts(&mut game), "3333333334");
        game.sees("Level 1 cleared").sees("1 mark ");
    }
}

#[test]
fn only_exact_matches_count_and_all_seven_colors_can_be_picked() {
    for device in DEVICES {
        let mut game = device.start(&["--secret", "DXGD"]);
        device.pick(&mut game, "XDDGLTWDDDDD");
        assert_eq!(
            [row(&mut game, 0), row(&mut game, 1), counts(&mut game)],
            ["XDDG", "LTWD", "012"]
        );
    }
}

#[test]
fn every_way_out_exits() {
    for way in ["key e", "key E", "key Esc", "click 626 12", "click 610 470", "close"] {
        Driver::start(&["colors"]).send(way).has_exited();
        for device in DEVICES {
            device.start(&[]).send(way).has_exited();
        }
    }
    for way in ["click 590 436", "key Right; key Enter", "key Tab; key Space"] {
        Device::Keys.start(&["--secret", "1111"]).type_keys("1111").send(way).has_exited();
    }
}

#[test]
fn a_start_button_counts_strictly_between_its_edges() {
    for (name, area, prompt) in [
        ("Use Mouse", Rect::new(202, 222, 318, 288), "Click a color"),
        ("Key", Rect::new(322, 222, 438, 288), "letter"),
    ] {
        let Point { x, y } = area.center();
        for (dx, dy, edge) in [
            (1, 0, (area.left, y)),
            (-1, 0, (area.right, y)),
            (0, 1, (x, area.top)),
            (0, -1, (x, area.bottom)),
        ] {
            let mut game = Driver::start(&["colors"]);
            let edge = Point::new(edge.0, edge.1);
            assert_eq!(game.button(name), area);
            game.click_at(edge).sees("Play with").click_at(edge.shifted(dx, dy)).sees(prompt);
        }
    }
}

#[test]
fn keys_work_in_either_case_and_as_digits() {
    let mut game = Device::Keys.start(&["--secret", "DDDD"]);
    game.type_keys("dXgV1567");
    assert_eq!([row(&mut game, 0), row(&mut game, 1)], ["DXGV", "DLTW"]);
}

#[test]
fn the_other_device_picks_nothing_until_tab() {
    let mut game = Device::Mouse.start(&[]);
    game.type_keys("d").sees("Press Tab to use the keys").send("key Tab").type_keys("x");
    game.click("Green").sees("Press Tab to use the mouse").click("Tab Use mouse");
    game.send("click 100 280 right").sees("Click ").send("wait 400");
    assert_eq!(row(&mut game, 0), "XV");
}

#[test]
fn a_pick_cannot_be_taken_back() {
    let mut game = Device::Keys.start(&[]);
    game.type_keys("d").send("key Backspace").sees("A pick cannot be taken back.");
    assert_eq!(row(&mut game, 0), "D");
}

#[test]
fn notes_open_on_request_and_either_device_can_mark_them() {
    let [by_mouse, by_keys] = DEVICES.map(|device| {
        let mut game = device.start(&["--secret", "DDDD"]);
        assert!(
            game.text_in(Rect::new(440, 306, 631, 460))
                .join(" ")
                .contains("The fourth ends your guess")
        );
        device.pick(&mut game, "XXXX");
        let cell = game.click("Notes").button("Note 2 Blue").inset(2);
        let blank = game.shot().part(cell);
        match device {
            Device::Mouse => game.click("Note 2 Blue"),
            Device::Keys => game.send("key Down; key Right; key Right; key Right; key Space"),
        };
        let marked = game.send("leave").shot().part(cell);
        assert_ne!(marked, blank);
        marked
    });
    assert_eq!(by_mouse, by_keys);
}

#[test]
fn help_leaves_the_game_as_it_was() {
    let mut game = Device::Keys.start(&[]);
    game.type_keys("dx")
        .press("Help")
        .sees("A color in the wrong place is not right")
        .type_keys("g");
    assert_eq!(row(&mut game, 0), "DX");
}

#[test]
fn a_seed_gives_the_same_secrets_in_every_release() {
    assert_eq!(secrets(0), ["GXVV", "DDDG", "GTVV", "VTGW"]);
    assert_eq!(secrets(u64::MAX), ["VXDX", "LDGX", "XDLV", "DDWT"]);
}

/// The original's pegs are read at the original's coordinates. Other boards are read as spoken.
fn is_original(game: &mut Driver) -> bool {
    game.text().contains("Becoming")
}

/// What a screen reader says of each guess, without the guess's number.
fn spoken_rows(game: &mut Driver) -> Vec<String> {
    let row = |line: String| Some(line.strip_prefix("Row ")?.split_once(": ")?.1.to_owned());
    game.ask("speech").into_iter().filter_map(row).collect()
}
