//! Starts the game with `--script -`, and talks to it.

use std::cell::Cell;
use std::io::{BufRead, BufReader, Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use selectcolors::pc::{Keystroke, Point, Rect};
use tempfile::TempDir;

use crate::vocabulary;

/// The game takes a second press within this many pixels for the rest of a double click.
const DOUBLE_CLICK_REACH: i32 = 4;

/// Each start of the game gets its own fresh deals, which depend only on the test's name.
fn entropy() -> u64 {
    thread_local!(static STARTS: Cell<u64> = const { Cell::new(0) });
    let name = std::thread::current().name().expect("a test's threads have names").to_owned();
    twox_hash::XxHash3_64::oneshot_with_seed(STARTS.replace(STARTS.get() + 1), name.as_bytes())
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_selectcolors"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
    command
        .env("LANGUAGE", "en")
        .env("SELECTCOLORS_ENTROPY", entropy().to_string())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    command
}

/// How a run ended.
#[derive(Debug, PartialEq, Eq)]
pub struct Ending {
    pub status: i32,
    pub output: String,
    pub errors: String,
}

/// Runs the program to its end with this standard input.
pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Ending {
    let mut child = command(arguments).stderr(Stdio::piped()).spawn().unwrap();
    // A program that fails early does not read its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ending { status: status.code().unwrap(), output: text(stdout), errors: text(stderr) }
}

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub struct Driver {
    child: Child,
    output: BufReader<ChildStdout>,
    scratch: TempDir,
    is_killed: bool,
    /// Where `press` has pressed, the latest last.
    presses: Vec<Point>,
}

impl Driver {
    pub fn start(arguments: &[&str]) -> Self {
        Self::launch(&mut command(arguments))
    }

    /// Unlike `start`, deals the same each time, so that two starts can be compared.
    pub fn start_with_same_deals(arguments: &[&str]) -> Self {
        Self::launch(command(arguments).env("SELECTCOLORS_ENTROPY", "1"))
    }

    /// Starts the game for a player who has this home folder, with their data in `data` inside it.
    pub fn start_in(home: &Path, arguments: &[&str]) -> Self {
        Self::start_in_locale(home, "en", arguments)
    }

    pub fn start_in_locale(home: &Path, locale: &str, arguments: &[&str]) -> Self {
        Self::launch(
            command(arguments)
                .env("LANGUAGE", locale)
                .arg("--data-dir")
                .arg(home.join("data"))
                .env("HOME", home)
                .env_remove("XDG_CONFIG_HOME"),
        )
    }

    fn launch(command: &mut Command) -> Self {
        let mut child = command.args(["--script", "-"]).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self {
            child,
            output,
            scratch: TempDir::new().unwrap(),
            is_killed: false,
            presses: Vec::new(),
        }
    }

    /// Sends commands, with `;` between them.
    pub fn send(&mut self, commands: &str) -> &mut Self {
        writeln!(self.child.stdin.as_ref().unwrap(), "{}", commands.replace(';', "\n")).unwrap();
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        writeln!(self.child.stdin.as_ref().unwrap(), "paste {}", text.replace('\n', " ")).unwrap();
        self
    }

    pub fn drop_file(&mut self, path: &Path) -> &mut Self {
        let line = [b"drop ", path.as_os_str().as_encoded_bytes(), b"\n"].concat();
        self.child.stdin.as_ref().unwrap().write_all(&line).unwrap();
        self
    }

    pub fn type_keys(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |driver, key| {
            driver.send(&if key == ' ' { "key Space".into() } else { format!("key {key}") })
        })
    }

    pub fn click_at(&mut self, point: Point) -> &mut Self {
        self.send(&format!("click {} {}", point.x, point.y))
    }

    /// Presses the button of this name. No time passes, and the pointer leaves afterwards.
    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        let area = self.button(name);
        let spot = self.least_used_spot(area);
        self.presses.push(spot);
        self.click_at(spot).send("leave")
    }

    /// For a button whose name ends in something that the test does not choose.
    #[track_caller]
    pub fn press_first_like(&mut self, start: &str) -> &mut Self {
        let buttons = self.buttons();
        let button = buttons.iter().find(|(_, name)| name.starts_with(start));
        self.press(&button.unwrap_or_else(|| panic!("no {start:?} in {buttons:?}")).1)
    }

    /// A point near the middle and away from the latest presses, so that two presses in a row are
    /// not taken for a double click.
    fn least_used_spot(&self, area: Rect) -> Point {
        let step = DOUBLE_CLICK_REACH + 1;
        let last_use = |spot: &Point| {
            self.presses.iter().rposition(|press| press.reach(*spot) <= DOUBLE_CLICK_REACH)
        };
        Rect::new(-1, -1, 1, 1)
            .points()
            .map(|offset| area.center().shifted(step * offset.x, step * offset.y))
            .filter(|&spot| area.inset(1).contains(spot))
            .min_by_key(last_use)
            .expect("a button has a middle")
    }

    /// For tests of the mouse itself: clicks the middle of a button, leaves the pointer there, and
    /// lets the time of a double click go by.
    pub fn click(&mut self, name: &str) -> &mut Self {
        let middle = self.button(name).center();
        self.click_at(middle).send("wait 400")
    }

    pub fn ask(&mut self, question: &str) -> Vec<String> {
        self.send(question);
        let mut lines = Vec::new();
        loop {
            let mut line = String::new();
            assert_ne!(self.output.read_line(&mut line).unwrap(), 0, "the game has ended");
            match line.trim_end_matches('\n') {
                "" => return lines,
                line => lines.push(line.to_owned()),
            }
        }
    }

    pub fn clipboard(&mut self) -> String {
        self.ask("clipboard").join("\n")
    }

    pub fn labels(&mut self) -> Vec<(Point, String)> {
        let parse = |line: String| {
            let fields: Vec<&str> = line.splitn(3, ' ').collect();
            (
                Point::new(fields[0].parse().unwrap(), fields[1].parse().unwrap()),
                fields[2].to_owned(),
            )
        };
        self.ask("text").into_iter().map(parse).collect()
    }

    /// The strings that start inside `area`.
    pub fn text_in(&mut self, area: Rect) -> Vec<String> {
        self.labels()
            .into_iter()
            .filter(|(corner, _)| area.contains(*corner))
            .map(|(_, text)| text)
            .collect()
    }

    /// All the text on screen, with spaces between.
    pub fn text(&mut self) -> String {
        let text = self.labels().into_iter().map(|(_, text)| text).collect::<Vec<_>>().join(" ");
        vocabulary::note_screen(&text);
        text
    }

    /// Whether these words are on screen. The lines of paragraphs that stand side by side are mixed
    /// in [`Self::text`], so words that are all there may also be found together in the speech.
    fn shows(&mut self, words: &str) -> bool {
        let text = self.text();
        text.contains(words)
            || (words.split(' ').all(|word| text.contains(word)) && self.speech().contains(words))
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.shows(words), "{words:?} is not in: {}", self.text());
        self
    }

    /// What a screen reader is told, with spaces between.
    pub fn speech(&mut self) -> String {
        self.ask("speech").join(" ")
    }

    #[track_caller]
    pub fn hears(&mut self, words: &str) -> &mut Self {
        let speech = self.speech();
        assert!(speech.contains(words), "{words:?} is not in: {speech}");
        self
    }

    /// Refuses words that the game is not known to show, since that check could never fail.
    #[track_caller]
    pub fn does_not_see(&mut self, words: &str) -> &mut Self {
        assert!(
            vocabulary::can_be_shown(words),
            "{words:?} is in no message of the game, and this test has not seen it"
        );
        assert!(!self.shows(words), "{words:?} is in: {}", self.text());
        self
    }

    pub fn buttons(&mut self) -> Vec<(Rect, String)> {
        let parse = |line: String| {
            let fields: Vec<&str> = line.splitn(5, ' ').collect();
            let edge = |place: usize| fields[place].parse().unwrap();
            (Rect::new(edge(0), edge(1), edge(2), edge(3)), fields[4].to_owned())
        };
        self.ask("buttons").into_iter().map(parse).collect()
    }

    #[track_caller]
    pub fn button(&mut self, name: &str) -> Rect {
        let buttons = self.buttons();
        let Some(area) = find_button(&buttons, name) else {
            let names: Vec<_> = buttons.iter().map(|(_, name)| name).collect();
            panic!("no {name:?} in {names:?}");
        };
        area
    }

    pub fn has_button(&mut self, name: &str) -> bool {
        find_button(&self.buttons(), name).is_some()
    }

    fn file_from(&mut self, command: &str) -> Vec<u8> {
        let path = self.scratch.path().join(command);
        self.send(&format!("{command} {}", path.display())).labels();
        std::fs::read(path).unwrap()
    }

    pub fn shot(&mut self) -> Shot {
        Shot::from_png(self.file_from("shot"))
    }

    /// All sound so far, and its sample rate.
    pub fn sound(&mut self) -> (Vec<i16>, u32) {
        let reader = hound::WavReader::new(Cursor::new(self.file_from("sound"))).unwrap();
        let rate = reader.spec().sample_rate;
        (reader.into_samples().map(Result::unwrap).collect(), rate)
    }

    /// Ends the process at once, with no chance to tidy up.
    pub fn kill(&mut self) {
        self.is_killed = true;
        self.child.kill().unwrap();
    }

    /// Checks that the game has ended by itself, without an error.
    #[track_caller]
    pub fn has_exited(&mut self) {
        // If it were still running, it would answer.
        let _ = writeln!(self.child.stdin.take().unwrap(), "text");
        assert_eq!(self.output.fill_buf().unwrap(), b"", "the game is still running");
        assert!(self.child.wait().unwrap().success());
    }
}

/// The status bar's buttons begin with their key, as in "F8 New game", which `name` may leave out.
fn find_button(buttons: &[(Rect, String)], name: &str) -> Option<Rect> {
    let follows_key = |caption: &str| {
        caption
            .split_once(' ')
            .is_some_and(|(key, rest)| rest == name && key.parse::<Keystroke>().is_ok())
    };
    let exact = buttons.iter().find(|(_, caption)| caption == name);
    exact
        .or_else(|| buttons.iter().find(|(_, caption)| follows_key(caption)))
        .map(|(area, _)| *area)
}

impl Drop for Driver {
    /// Ends the script, and waits for the game to put its things away and succeed.
    fn drop(&mut self) {
        let status = self.child.wait().unwrap();
        assert!(
            status.success() || self.is_killed || std::thread::panicking(),
            "the game ended with {status}"
        );
    }
}

#[derive(PartialEq, Eq)]
pub struct Shot {
    indices: Vec<u8>,
    palette: Vec<u8>,
}

impl Shot {
    pub fn from_png(png: Vec<u8>) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        assert_eq!(
            (reader.info().size(), reader.info().color_type),
            ((640, 480), png::ColorType::Indexed)
        );
        let palette = reader.info().palette.as_deref().unwrap().to_vec();
        let mut indices = vec![0; 640 * 480];
        reader.next_frame(&mut indices).unwrap();
        Self { indices, palette }
    }

    pub fn at(&self, point: Point) -> u8 {
        self.indices[(point.y * 640 + point.x) as usize]
    }

    pub fn color_at(&self, point: Point) -> [u8; 3] {
        self.palette.as_chunks().0[usize::from(self.at(point))]
    }

    pub fn part(&self, area: Rect) -> Vec<u8> {
        area.points().map(|point| self.at(point)).collect()
    }
}
