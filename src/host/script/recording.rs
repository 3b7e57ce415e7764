//! What the speaker would have played, kept for the `sound` command.

use std::io;
use std::path::Path;
use std::time::Duration;

use crate::pc::speaker::{Speaker, Tune};

const SAMPLE_RATE: u32 = 44_100;
/// The longest recording, which is well inside the 4 GB that a WAV file can hold.
const MOST_HOURS: u64 = 3;

#[derive(Default)]
pub struct Recording(Vec<(Duration, Tune)>);

impl Recording {
    pub fn add(&mut self, start: Duration, tune: Tune) {
        if start <= Duration::from_hours(MOST_HOURS) {
            self.0.push((start, tune));
        }
    }

    /// Writes everything from the start until `end`, silences included.
    pub fn write_wav(&self, path: &Path, end: Duration) -> io::Result<()> {
        if end > Duration::from_hours(MOST_HOURS) {
            return Err(io::Error::other(format!("the sound is longer than {MOST_HOURS} hours")));
        }
        self.render(path, end).map_err(io::Error::other)
    }

    fn render(&self, path: &Path, end: Duration) -> hound::Result<()> {
        let sample_at = |time: Duration| time.as_millis() * u128::from(SAMPLE_RATE) / 1000;
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = hound::WavWriter::create(path, format)?;
        let mut speaker = Speaker::new(SAMPLE_RATE);
        let mut tunes = self.0.iter().peekable();
        for sample in 0..sample_at(end) {
            while let Some((_, tune)) = tunes.next_if(|(start, _)| sample_at(*start) <= sample) {
                speaker.play(tune);
            }
            file.write_sample((speaker.sample() * f32::from(i16::MAX)) as i16)?;
        }
        file.finalize()
    }
}
