//! Waits for a picture to be read, showing progress and offering to cancel.

use std::time::Duration;

use crate::app::art::{Art, title_of};
use crate::app::context::Context;
use crate::app::jobs::Task;
use crate::app::route::{Reply, Route};
use crate::app::screen::{Look, Screen, Stimulus};
use crate::app::troubles::describe;
use crate::pc::keyboard::{Key, Keystroke};
use crate::store::Trouble;
use crate::store::pictures::PictureEntry;
use crate::ui::{DESKTOP, Ink, Ui};
use crate::words::Phrase;

/// A picture that opens sooner than this is not worth the flash of a dialog.
const PATIENCE: Duration = Duration::from_millis(120);

pub struct Opening {
    title: Phrase,
    task: Task<Result<Art, Trouble>>,
    start: Duration,
}

impl Opening {
    pub fn new(entry: PictureEntry, context: &mut Context) -> Self {
        let (title, store) = (title_of(&entry), context.store.clone());
        let task = context.spawn(move |signals| {
            let go_on = |fraction| {
                signals.set_progress(fraction);
                !signals.is_cancelled()
            };
            Art::open(entry, &store, go_on).transpose()
        });
        Self { title, task, start: context.now() }
    }
}

impl Screen for Opening {
    type Action = ();

    fn look(&self) -> Look {
        Look::Floating
    }

    fn view(&self, ui: &mut Ui<()>, _: &Context) {
        let (theme, now) = (ui.theme(), ui.scene.now);
        ui.status_bar(Phrase::Loading, [(Key::Esc, Phrase::Cancel, ())]);
        if now < self.start + PATIENCE {
            return ui.redraw_at(self.start + PATIENCE);
        }
        let area = DESKTOP.centered(360, 136);
        ui.drop_shadow(area);
        let room = ui.window(area, Phrase::OpeningPicture);
        let room = ui.choices(room, vec![(Phrase::Cancel, ())]);
        ui.label_shortened(room.row(2, 18), &self.title, Ink::centered(theme.text));
        // A decoder says nothing until it is done, so through that stage the bar goes by the clock.
        let waited = (now - self.start).as_secs_f32();
        ui.meter(
            room.row(26, 20),
            self.task.progress().max(0.7 * waited / (waited + 0.3)),
            theme.light,
        );
        ui.redraw_at(now + Duration::from_millis(40));
    }

    fn act(&mut self, (): (), context: &mut Context) {
        context.back();
    }

    fn stray_key(&mut self, _: Keystroke, _: &mut Context) {}

    fn sense(&mut self, stimulus: Stimulus, context: &mut Context) {
        let (Stimulus::Tick | Stimulus::Uncovered(_)) = stimulus else { return };
        match self.task.take() {
            Some(Ok(art)) => context.reply(Reply::Picture(art)),
            Some(Err(trouble)) => context
                .replace(Route::Message { heading: Phrase::Sorry, text: vec![describe(&trouble)] }),
            None => {}
        }
    }
}
