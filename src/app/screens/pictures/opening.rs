//! Waits for a picture to be read, showing progress and offering to cancel.

use std::time::Duration;

use crate::framework::client::{Reply, Task};
use crate::framework::pictures::{Art, Sprite, Wanted};
use crate::framework::runtime::{Context, Presentation, Route, Screen};
use crate::pc::ega::*;
use crate::pc::{Key, Keystroke};
use crate::ui::{Block, DESKTOP, Notice, Ui};
use crate::words::{Phrase, phrase};

/// The progress dialog appears only after this long, so that a quick picture does not make it
/// flash.
const PATIENCE: Duration = Duration::from_millis(120);

pub struct Opening {
    title: Phrase,
    art: Task<Result<Art, Phrase>>,
    /// A preview from the file itself, to look at during a long wait.
    first_look: Task<Sprite>,
    reply: Reply<Art>,
    start: Duration,
}

impl Opening {
    pub fn new(wanted: Wanted, reply: Reply<Art>, context: &mut Context) -> Self {
        let title = wanted.title();
        let start = context.now();
        let word = context.say(phrase!("photo"));
        let (first_look, preview) = Task::with_reply();
        let art = context.spawn(async move |host| wanted.open(word, preview, host).await);
        Self { title, art, first_look, reply, start }
    }
}

impl Screen for Opening {
    type Action = ();

    fn presentation(&self) -> Presentation {
        Presentation::Floating
    }

    fn is_loading(&self, context: &Context) -> bool {
        // Keys wait only until the dialog shows. After that, they go to the dialog.
        context.now() < self.start + PATIENCE
    }

    fn view(&self, ui: &mut Ui<()>, _: &Context) {
        let now = ui.scene.now;
        ui.status_bar(phrase!("loading"), [(Key::Esc, phrase!("cancel"), ())]);
        // On a small display, a dialog of the screen below would leave nothing to tap.
        if now < self.start + PATIENCE && ui.description.dialog.is_none() {
            return ui.redraw_at(self.start + PATIENCE);
        }
        // A decoder reports no progress, so the bar grows with the time waited.
        let waited = (now - self.start).as_secs_f32();
        let name = Block::text(self.title.clone()).one_line().centered();
        let meter = Block::meter(waited / (waited + 0.4), WHITE, None).on(BLACK).height(18);
        let mut notice = Notice::new("opening", phrase!("opening-picture"));
        if let Some(sprite) = self.first_look.get() {
            // The preview takes the palette, so the screen below would show in the wrong colors.
            ui.fill(DESKTOP, BLACK);
            let (width, height) = (sprite.image.width(), sprite.image.height());
            notice = notice.with(
                Block::figure(width, height, |canvas, area| _ = sprite.show(canvas, area))
                    .class("first-look"),
            );
        }
        ui.notice(notice.with(name).with(meter).answers([(phrase!("cancel"), ())]));
        ui.redraw_at(now + Duration::from_millis(40));
    }

    fn act(&mut self, (): (), context: &mut Context) {
        context.back();
    }

    fn stray_key(&mut self, _: Keystroke, _: &mut Context) {}

    fn update(&mut self, context: &mut Context) {
        match self.art.take() {
            Some(Ok(art)) => {
                if let Some(flaw) = art.flaw {
                    context.tell(flaw.explanation());
                }
                context.state.art = Some(art.clone());
                context.answer(&self.reply, art);
            }
            Some(Err(cause)) => {
                let text = vec![phrase!("cannot-open", name = self.title.clone(), cause)];
                context.replace(Route::message(phrase!("sorry"), text));
            }
            None => {}
        }
    }
}
