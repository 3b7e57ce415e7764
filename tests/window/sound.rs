//! Listens to what comes out of `rodio`, through a PulseAudio server with no speakers.

use std::fs::{self, File};
use std::process::Stdio;

use crate::desktop::{Desktop, Process, RED, eventually};

const RATE: usize = 48_000;

fn sound_server(desktop: &Desktop) -> Process {
    fs::write(desktop.file("alsa.conf"), "pcm.!default { type pulse }").unwrap();
    let socket = desktop.file("pulse.socket");
    let protocol =
        format!("module-native-protocol-unix socket={} auth-anonymous=1", socket.display());
    let mut command = desktop.command("pulseaudio");
    command
        .args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"])
        .stderr(Stdio::null());
    let server = Process::start(command.args([
        "-L",
        "module-null-sink sink_name=cap rate=48000",
        "-L",
        &protocol,
    ]));
    eventually("the sound server is up", || socket.exists());
    server
}

/// The pitch of the first 50 unbroken cycles in a recording, if it has that many.
fn pitch(recording: &[u8]) -> Option<f64> {
    let samples: Vec<i16> =
        recording.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes)).collect();
    let rises: Vec<usize> =
        (1..samples.len()).filter(|&at| samples[at - 1] <= 500 && samples[at] > 500).collect();
    let is_steady = |run: &&[usize]| {
        run.windows(2).all(|pair| (pair[1] - pair[0]).abs_diff(run[1] - run[0]) <= 2)
    };
    rises.windows(51).find(is_steady).map(|run| (50 * RATE) as f64 / (run[50] - run[0]) as f64)
}

#[test]
fn the_wrong_key_beep_is_heard_at_its_pitch_and_the_game_outlives_the_server() {
    let desktop = Desktop::start();
    let server = sound_server(&desktop);
    let options = [
        "-d",
        "cap.monitor",
        "--latency-msec=20",
        "--format=s16le",
        "--rate=48000",
        "--channels=1",
    ];
    let recording = desktop.file("heard.raw");
    let _listener = Process::start(
        desktop
            .command("parec")
            .args(options)
            .stdout(File::create(&recording).unwrap())
            .stderr(Stdio::null()),
    );
    let mut game = desktop.launch(&["colors"]);
    game.key("k");
    let mut heard = None;
    eventually("a beep is heard", || {
        desktop.xdotool(&["key", "q", "sleep", "0.4"]);
        heard = pitch(&fs::read(&recording).unwrap());
        heard.is_some()
    });
    assert!((heard.unwrap() - 896.5).abs() < 2.0, "{heard:?}");
    assert_eq!(game.errors(), "");

    drop(server);
    eventually("the silence is reported", || !game.key("q").errors().is_empty());
    game.key("d").shows(&[((275, 175), RED)]).key("e");
    assert_eq!(game.errors_at_exit(), "selectcolors: no sound device; playing silently\n");
}
