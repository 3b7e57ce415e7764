//! Plays the PC speaker through `rodio`, on a thread of its own.
//!
//! Opening a device takes up to a tenth of a second, and an open device keeps waking the process.
//! So the device is opened when the player becomes active, and closed after a few idle seconds.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use rodio::cpal::{self, BufferSize};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use crate::pc::speaker::{Speaker, Tune};

const REST_BEFORE_CLOSING: Duration = Duration::from_secs(4);
/// How long the device stays open after the title tune, so that the tune's end reaches the
/// speakers. No other sound can follow until the player does something.
const TITLE_TUNE_TAIL: Duration = Duration::from_millis(300);
/// How long to leave a missing or broken device alone before trying it again.
const REST_AFTER_FAILURE: Duration = Duration::from_secs(15);
/// This is about 11 ms of sound. The default buffer is four times as long, which is heard as lag.
const BUFFER_FRAMES: u32 = 512;
const REST_AFTER_ERROR: Duration = Duration::from_millis(2);
/// This many errors take about three seconds. A sound server that is waking up gives fewer.
const MOST_ERRORS_IN_A_ROW: u32 = 1500;

enum Command {
    WarmUp,
    Play(Tune),
    /// The output device has changed, as when headphones are plugged in or pulled out.
    Rerouted,
    DeviceFailed,
}

pub struct Audio {
    commands: Sender<Command>,
    /// The audio thread's work, held here until the first command starts the thread.
    unstarted: Option<Box<dyn FnOnce() + Send>>,
}

impl Audio {
    /// `report_silence` is called the first time that there turns out to be no device.
    pub fn new(report_silence: impl FnOnce() + Send + 'static) -> Self {
        let (commands, inbox) = mpsc::channel();
        let alarm = commands.clone();
        Self { commands, unstarted: Some(Box::new(move || serve(&inbox, &alarm, report_silence))) }
    }

    /// Opens the device ahead of time, so that the next sound plays without delay.
    pub fn warm_up(&mut self) {
        self.command(Command::WarmUp);
    }

    pub fn play(&mut self, tune: Tune) {
        self.command(Command::Play(tune));
    }

    fn command(&mut self, command: Command) {
        if let Some(work) = self.unstarted.take() {
            std::thread::spawn(work);
        }
        // If the thread is gone, the game goes on in silence.
        let _ = self.commands.send(command);
    }
}

fn serve(inbox: &Receiver<Command>, alarm: &Sender<Command>, report_silence: impl FnOnce()) {
    silence_alsa_messages();
    let mut report_silence = Some(report_silence);
    let mut is_player_active = false;
    // Between streams, `Rerouted` and `DeviceFailed` are about a closed stream, and are skipped.
    while let Some(first) =
        inbox.iter().find(|command| matches!(command, Command::WarmUp | Command::Play(_)))
    {
        // The player did not ask for the title tune, so a failure to play it is not reported.
        is_player_active |= matches!(first, Command::WarmUp);
        if Stream::open(alarm)
            .is_some_and(|stream| stream.play_until_idle(first, inbox, &mut is_player_active))
            || !is_player_active
        {
            continue;
        }
        if let Some(report) = report_silence.take() {
            report();
        }
        let retry = Instant::now() + REST_AFTER_FAILURE;
        while inbox.recv().is_ok() && Instant::now() < retry {}
    }
}

fn alarm_for(error: cpal::ErrorKind, errors_before: u32) -> Option<Command> {
    match error {
        cpal::ErrorKind::StreamInvalidated | cpal::ErrorKind::DeviceNotAvailable => {
            Some(Command::Rerouted)
        }
        _ => (errors_before == MOST_ERRORS_IN_A_ROW).then_some(Command::DeviceFailed),
    }
}

struct Stream {
    tunes: Sender<Tune>,
    _sink: MixerDeviceSink,
}

impl Stream {
    fn open(alarm: &Sender<Command>) -> Option<Self> {
        let errors = Arc::new(AtomicU32::new(0));
        let alarm = alarm.clone();
        let errors_in_a_row = Arc::clone(&errors);
        let count_error = move |error: cpal::Error| {
            if let Some(command) = alarm_for(error.kind(), errors_in_a_row.fetch_add(1, Relaxed)) {
                let _ = alarm.send(command);
            }
            // Without this pause, the library would retry tens of thousands of times a second.
            std::thread::sleep(REST_AFTER_ERROR);
        };
        let open = |buffer| {
            let builder = DeviceSinkBuilder::from_default_device()?.with_buffer_size(buffer);
            builder.with_error_callback(count_error.clone()).open_stream()
        };
        let mut sink =
            open(BufferSize::Fixed(BUFFER_FRAMES)).or_else(|_| open(BufferSize::Default)).ok()?;
        sink.log_on_drop(false);
        let (tunes, waiting) = mpsc::channel();
        let rate = sink.config().sample_rate();
        sink.mixer().add(SpeakerSource {
            speaker: Speaker::new(rate.get()),
            rate,
            waiting,
            samples: 0,
            errors,
        });
        Some(Self { tunes, _sink: sink })
    }

    /// Plays until the stream is idle or must be replaced. Returns `false` if the device failed.
    fn play_until_idle(
        self,
        first: Command,
        inbox: &Receiver<Command>,
        is_player_active: &mut bool,
    ) -> bool {
        let mut next = Ok(first);
        loop {
            let timeout = match next {
                Ok(Command::WarmUp) => {
                    *is_player_active = true;
                    REST_BEFORE_CLOSING
                }
                Ok(Command::Play(tune)) => {
                    let length = tune.length();
                    let _ = self.tunes.send(tune);
                    if *is_player_active {
                        REST_BEFORE_CLOSING.max(length)
                    } else {
                        length + TITLE_TUNE_TAIL
                    }
                }
                Ok(Command::DeviceFailed) => return false,
                Ok(Command::Rerouted)
                | Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => return true,
            };
            next = inbox.recv_timeout(timeout);
        }
    }
}

/// The speaker as an endless source, which takes up each new tune within a millisecond.
struct SpeakerSource {
    speaker: Speaker,
    rate: SampleRate,
    waiting: Receiver<Tune>,
    samples: u64,
    /// The stream's errors since it last took a sample.
    errors: Arc<AtomicU32>,
}

impl Iterator for SpeakerSource {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples == 0 {
            silence_alsa_messages();
        }
        if self.samples.is_multiple_of(32) {
            self.errors.store(0, Relaxed);
            for tune in self.waiting.try_iter() {
                self.speaker.play(&tune);
            }
        }
        self.samples += 1;
        Some(self.speaker.sample())
    }
}

impl Source for SpeakerSource {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// Stops ALSA from printing many lines about a missing device. This affects only the calling
/// thread.
fn silence_alsa_messages() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_that_is_invalidated_is_replaced_at_once_and_one_that_stutters_is_not() {
        assert!(matches!(
            alarm_for(cpal::ErrorKind::StreamInvalidated, 0),
            Some(Command::Rerouted)
        ));
        assert!(alarm_for(cpal::ErrorKind::Xrun, 0).is_none());
    }
}
