//! Starts the game with `--script -`, and talks to it.

use std::cell::Cell;
use std::io::{BufRead, BufReader, Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use selectcolors::pc::{Point, Rect};
use tempfile::TempDir;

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
}

impl Driver {
    pub fn start(arguments: &[&str]) -> Self {
        Self::launch(&mut command(arguments))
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
        Self { child, output, scratch: TempDir::new().unwrap(), is_killed: false }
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

    /// Clicks a button, and lets the time of a double click go by.
    pub fn click(&mut self, name: &str) -> &mut Self {
        let middle = self.button(name).center();
        self.click_at(middle).send("wait 400")
    }

    fn ask(&mut self, question: &str) -> Vec<String> {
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
        self.labels().into_iter().map(|(_, text)| text).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not in: {text}");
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

    #[track_caller]
    pub fn does_not_see(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(words), "{words:?} is in: {text}");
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
        buttons
            .iter()
            .find(|button| button.1 == name)
            .unwrap_or_else(|| panic!("no {name:?} in {buttons:?}"))
            .0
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
