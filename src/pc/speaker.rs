//! The PC speaker: one square-wave voice, pitched by the timer chip's divisor.

use std::collections::VecDeque;
use std::num::NonZeroU16;
use std::time::Duration;

/// The input of the programmable interval timer, in hertz.
const PIT_HZ: u32 = 1_193_182;
/// The wave's amplitude at full volume. It is low because a square wave sounds loud.
const PEAK: f32 = 0.2;
/// Every note swells and dies away over this many seconds, so that none clicks.
const RAMP_SECONDS: f32 = 0.004;

/// A note or a rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    divisor: Option<NonZeroU16>,
    millis: u16,
}

impl Tone {
    /// Turbo Pascal's `Sound(hertz); Delay(millis)`. A pitch too low for the timer is a rest.
    pub const fn new(hertz: u32, millis: u16) -> Self {
        let divisor = if hertz > 18 { NonZeroU16::new((PIT_HZ / hertz) as u16) } else { None };
        Self { divisor, millis }
    }

    pub const fn rest(millis: u16) -> Self {
        Self::new(0, millis)
    }

    /// The pitch that really sounds. Rounding the divisor puts it slightly off the pitch asked for.
    pub fn hertz(self) -> Option<f32> {
        self.divisor.map(|divisor| PIT_HZ as f32 / f32::from(divisor.get()))
    }
}

/// Tones to play in order, at a volume from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Tune {
    pub tones: Vec<Tone>,
    pub volume: f32,
}

impl Tune {
    pub fn length(&self) -> Duration {
        Duration::from_millis(self.tones.iter().map(|tone| u64::from(tone.millis)).sum())
    }
}

/// Turns tunes into samples. The speaker has one voice, so a new tune cuts the last tune short.
pub struct Speaker {
    sample_rate: f32,
    waiting: VecDeque<(Tone, f32)>,
    note: Note,
    phase: f32,
    envelope: f32,
}

#[derive(Default)]
struct Note {
    cycles_per_sample: f32,
    height: f32,
    samples_left: u32,
}

impl Speaker {
    pub fn new(sample_rate: u32) -> Self {
        Self {
            sample_rate: sample_rate as f32,
            waiting: VecDeque::new(),
            note: Note::default(),
            phase: 0.0,
            envelope: 0.0,
        }
    }

    pub fn play(&mut self, tune: &Tune) {
        self.waiting = tune.tones.iter().map(|&tone| (tone, tune.volume)).collect();
        self.note.samples_left = self.note.samples_left.min(self.ramp() as u32);
    }

    /// The next sample, between -1 and 1.
    pub fn sample(&mut self) -> f32 {
        while self.note.samples_left == 0 {
            let Some((tone, volume)) = self.waiting.pop_front() else { return 0.0 };
            self.note = Note {
                cycles_per_sample: tone.hertz().unwrap_or(0.0) / self.sample_rate,
                height: if tone.divisor.is_some() { PEAK * volume } else { 0.0 },
                samples_left: (f32::from(tone.millis) * self.sample_rate / 1000.0) as u32,
            };
            self.phase = 0.0;
            self.envelope = 0.0;
        }
        self.note.samples_left -= 1;
        let dying = self.note.samples_left as f32 / self.ramp();
        self.envelope = (self.envelope + 1.0 / self.ramp()).min(dying).min(1.0);
        let step = self.note.cycles_per_sample;
        self.phase = (self.phase + step).fract();
        let square = if self.phase < 0.5 { 1.0 } else { -1.0 };
        let wave = square + soften(self.phase, step) - soften((self.phase + 0.5).fract(), step);
        wave * self.envelope * self.note.height
    }

    fn ramp(&self) -> f32 {
        RAMP_SECONDS * self.sample_rate
    }
}

/// Smooths an edge of the wave that falls between two samples. A sharp edge would add false pitches
/// (aliasing).
fn soften(phase: f32, step: f32) -> f32 {
    if phase < step {
        -(1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        (1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pitch_is_truncated_to_a_whole_divisor() {
        assert_eq!(Tone::new(440, 1).divisor, NonZeroU16::new(2711));
        assert_eq!(Tone::new(896, 1).divisor, NonZeroU16::new(1331));
        assert_eq!(Tone::new(18, 1).hertz(), None);
    }

    #[test]
    fn a_tune_cut_short_dies_away_before_the_next_swells() {
        let tune = Tune { tones: vec![Tone::new(440, 500)], volume: 1.0 };
        let mut speaker = Speaker::new(48_000);
        speaker.play(&tune);
        let first: Vec<f32> = (0..1000).map(|_| speaker.sample().abs()).collect();
        speaker.play(&tune);
        let change: Vec<f32> = (0..400).map(|_| speaker.sample().abs()).collect();
        assert!(first[0] < 0.01 && first.contains(&PEAK));
        assert!(change[185..198].iter().all(|&height| height < 0.01));
    }
}
