//! Shows the progress of a long search.

use std::sync::Once;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A bar on standard error, if that is a terminal and the work turns out to be long.
pub struct Progress {
    pub bar: ProgressBar,
    start: Instant,
    reveal: Once,
}

impl Progress {
    pub fn new(unit: &'static str, length: u64) -> Self {
        let bar = ProgressBar::hidden().with_message(unit).with_finish(ProgressFinish::AndClear);
        bar.set_length(length);
        bar.set_style(
            ProgressStyle::with_template("{prefix} {bar:40} {percent}% {msg}")
                .expect("the template is valid"),
        );
        Self { bar, start: Instant::now(), reveal: Once::new() }
    }

    pub fn show_if_slow(&self) {
        if !self.reveal.is_completed() && self.start.elapsed() > Duration::from_millis(200) {
            self.reveal.call_once(|| {
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
                self.bar.tick();
            });
        }
    }
}
