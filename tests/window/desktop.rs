//! A private X server with a window manager, and the game's window on it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub type Rgb = [u8; 3];
pub const RED: Rgb = [0xAA, 0, 0];
pub const BLUE: Rgb = [0, 0, 0xAA];
pub const GREEN: Rgb = [0, 0xAA, 0];
pub const YELLOW: Rgb = [0xFF, 0xFF, 0x55];

/// Waits for something to come true. The limit only keeps a failure from hanging.
#[track_caller]
pub fn eventually(what: &str, mut is_true: impl FnMut() -> bool) {
    let limit = Instant::now() + Duration::from_secs(60);
    while !is_true() {
        assert!(Instant::now() < limit, "it never happened that {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

/// A process that ends with the test.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; `make test` installs it")),
        )
    }

    pub fn signal(&self, name: &str) {
        Command::new("sh")
            .args(["-c", &format!("kill -s {name} {}", self.0.id())])
            .status()
            .unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}

pub struct Desktop {
    servers: Vec<Process>,
    display: String,
    home: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn start() -> Self {
        // One at a time: on a small machine, a software GPU would starve the sound test.
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let options =
            ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1920x1080x24"];
        let mut server = Process::start(
            Command::new("Xvfb").args(options).stdout(Stdio::piped()).stderr(Stdio::null()),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desktop = Self {
            servers: vec![server],
            display: format!(":{number}"),
            home: TempDir::new().unwrap(),
            _turn: turn,
        };
        // With an empty configuration, ALSA has no device, and cannot reach a real sound server.
        fs::write(desktop.file("alsa.conf"), "").unwrap();
        let ready = desktop.file("ready");
        let announce = format!("touch {}", ready.display());
        let manager = Process::start(
            desktop
                .command("openbox")
                .args(["--startup", &announce])
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        );
        desktop.servers.insert(0, manager);
        eventually("the window manager is up", || ready.exists());
        desktop
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// A command that sees only this desktop.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("DISPLAY", &self.display);
        command.env("HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        command.env("ALSA_CONFIG_PATH", self.file("alsa.conf"));
        command.env("PULSE_SERVER", format!("unix:{}", self.file("pulse.socket").display()));
        command
    }

    pub fn tool(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let output = self.command(program).args(arguments).output();
        output.unwrap_or_else(|error| panic!("{program}: {error}; `make test` installs it")).stdout
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        String::from_utf8(self.tool("xdotool", arguments)).unwrap().trim().to_owned()
    }

    pub fn launch(&self, arguments: &[&str]) -> Window<'_> {
        self.launch_with(self.command(env!("CARGO_BIN_EXE_selectcolors")), arguments)
    }

    pub fn launch_with(&self, mut command: Command, arguments: &[&str]) -> Window<'_> {
        let errors = self.file("errors");
        let seed = ["colors", "slide"]
            .iter()
            .any(|game| arguments.contains(game))
            .then_some(["--seed", "1"]);
        let process = Process::start(
            command
                .args(arguments)
                .args(seed.iter().flatten())
                .stderr(File::create(&errors).unwrap()),
        );
        let pid = process.0.id().to_string();
        let mut id = String::new();
        eventually("the window opens", || {
            id = self.xdotool(&[
                "search",
                "--all",
                "--onlyvisible",
                "--pid",
                &pid,
                "--name",
                "Selectcolors",
            ]);
            !id.is_empty()
        });
        let window = Window { desktop: self, process, id, errors };
        window.activate();
        // Of the two rows that the title bar's line takes, a scan line leaves the upper as it is.
        eventually("the title bar shows", || {
            let capture = window.capture();
            let (x, y) = capture.position_of(300, 3);
            [y - 1, y].map(|y| capture.pixel((x, y))).contains(&[0xAA; 3])
        });
        window
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Asked rather than killed, the X server removes its socket.
        for server in &mut self.servers {
            server.signal("TERM");
            let _ = server.0.wait();
        }
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    id: String,
    errors: PathBuf,
}

impl Window<'_> {
    pub fn activate(&self) {
        self.desktop.xdotool(&["windowactivate", "--sync", &self.id, "sleep", "0.2"]);
    }

    pub fn key(&self, name: &str) -> &Self {
        self.desktop.xdotool(&["key", name]);
        self
    }

    /// Moves the real pointer onto a pixel of the 640x480 screen.
    pub fn point(&self, x: i32, y: i32) -> &Self {
        let (x, y) = self.capture().position_of(x, y);
        self.desktop.xdotool(&["mousemove", "--window", &self.id, &x.to_string(), &y.to_string()]);
        self
    }

    pub fn click(&self, x: i32, y: i32) -> &Self {
        self.point(x, y).desktop.xdotool(&["click", "1"]);
        self
    }

    pub fn hold_button(&self, is_down: bool) -> &Self {
        self.desktop.xdotool(&[if is_down { "mousedown" } else { "mouseup" }, "1"]);
        self
    }

    pub fn resize(&self, (width, height): (usize, usize)) {
        self.desktop.xdotool(&["windowsize", &self.id, &width.to_string(), &height.to_string()]);
        self.has_size((width, height));
    }

    pub fn properties(&self) -> String {
        String::from_utf8_lossy(&self.desktop.tool("xprop", &["-id", &self.id])).into_owned()
    }

    pub fn close(&self) {
        self.desktop.tool("wmctrl", &["-i", "-c", &self.id]);
    }

    pub fn capture(&self) -> Capture {
        let mut dump = Vec::new();
        eventually("the window can be captured", || {
            dump = self.desktop.tool("xwd", &["-silent", "-nobdrs", "-id", &self.id]);
            dump.len() > 100
        });
        Capture(dump)
    }

    #[track_caller]
    pub fn has_size(&self, size: (usize, usize)) -> &Self {
        eventually(&format!("the window is {size:?}"), || self.capture().size() == size);
        self
    }

    /// Waits for pixels of the 640x480 screen to have exactly these colors.
    #[track_caller]
    pub fn shows(&self, pixels: &[((i32, i32), Rgb)]) -> &Self {
        eventually(&format!("the window shows {pixels:?}"), || {
            let capture = self.capture();
            pixels.iter().all(|&((x, y), color)| capture.pixel(capture.position_of(x, y)) == color)
        });
        self
    }

    /// Checks, in a wide window, that the bars reach all four corners and the border is black.
    #[track_caller]
    pub fn shows_whole_picture(&self) {
        self.shows(&[
            ((2, 2), [0xAA; 3]),
            ((612, 2), [0xAA; 3]),
            ((2, 477), [0xAA; 3]),
            ((637, 477), [0xAA; 3]),
        ]);
        self.shows(&[((-2, 10), [0; 3]), ((642, 470), [0; 3])]);
        let capture = self.capture();
        let middle = capture.size().0 / 2;
        let bottom = capture.size().1 - 1;
        assert_eq!(
            [capture.pixel((middle, 0)), capture.pixel((middle, bottom))],
            [[0xFF; 3], [0x55; 3]]
        );
    }

    /// How often any of the game's threads has given up the processor.
    pub fn context_switches(&self) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.0.id())).unwrap();
        let status: String = threads
            .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("status")).ok())
            .collect();
        let counts = status.lines().filter_map(|line| line.split_once("ctxt_switches:"));
        counts.map(|(_, count)| count.trim().parse::<u64>().unwrap()).sum()
    }

    pub fn errors(&self) -> String {
        fs::read_to_string(&self.errors).unwrap()
    }

    /// Waits for a clean exit, and returns all that was printed.
    #[track_caller]
    pub fn errors_at_exit(&mut self) -> String {
        eventually("the game exits", || self.process.0.try_wait().unwrap().is_some());
        assert!(self.process.0.wait().unwrap().success(), "{}", self.errors());
        self.errors()
    }
}

/// A window's pixels, in the format of `xwd`.
pub struct Capture(Vec<u8>);

impl Capture {
    fn field(&self, number: usize) -> usize {
        u32::from_be_bytes(self.0.as_chunks().0[number]) as usize
    }

    pub fn size(&self) -> (usize, usize) {
        (self.field(4), self.field(5))
    }

    pub fn pixel(&self, (x, y): (usize, usize)) -> Rgb {
        let header = self.field(0);
        let bits = self.field(11);
        let stride = self.field(12);
        let colors = self.field(19);
        let pixel = &self.0[header + colors * 12 + y * stride + x * bits / 8..];
        [pixel[2], pixel[1], pixel[0]]
    }

    /// Where a pixel of the 640x480 screen should be, if that is centered and as large as fits.
    fn position_of(&self, x: i32, y: i32) -> (usize, usize) {
        let (width, height) = (self.size().0 as f64, self.size().1 as f64);
        let scale = (width / 640.0).min(height / 480.0);
        (
            (width / 2.0 + (f64::from(x) - 319.5) * scale) as usize,
            (height / 2.0 + (f64::from(y) - 239.5) * scale) as usize,
        )
    }
}
