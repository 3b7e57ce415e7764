//! The one dialog for everything that is announced or asked.

use std::time::Duration;

use super::effects::Effect;
use super::{Block, Button, Canvas, DESKTOP, Ink, Node, Postcard, Tone, Ui};
use crate::pc::bgi::PutMode;
use crate::pc::ega::*;
use crate::pc::{Key, PaletteIndex, Rect};
use crate::words::{Phrase, Wording};

const WIDTH: i32 = 432;
const HEADING_HEIGHT: i32 = 22;
/// The height of a dialog's heading, buttons and margins.
const FRAME_HEIGHT: i32 = 96;

/// A heading, a text, and buttons to answer with.
pub struct Notice<'a, A> {
    /// A name that tells this dialog from the screen's other dialogs.
    layer: &'static str,
    heading: Phrase,
    /// The heading's background color, which is taken from the theme when the notice is drawn.
    band: PaletteIndex,
    body: Vec<Block<'a, A>>,
    choices: Vec<Button<'a, A>>,
    animation: Option<(Effect, Rect, Duration)>,
}

impl<'a, A: 'static> Notice<'a, A> {
    pub fn new(layer: &'static str, heading: Phrase) -> Self {
        Self { layer, heading, band: BLACK, body: Vec::new(), choices: Vec::new(), animation: None }
    }

    /// Adds a line in large letters.
    pub fn headline(self, headline: Phrase) -> Self {
        self.with(Block::heading(headline).tone(Tone::Accent))
    }

    pub fn text(mut self, text: impl IntoIterator<Item = Phrase>) -> Self {
        self.body.extend(text.into_iter().map(|phrase| Block::text(phrase).centered()));
        self
    }

    pub fn with(mut self, block: Block<'a, A>) -> Self {
        self.body.push(block);
        self
    }

    pub fn choices(mut self, choices: impl IntoIterator<Item = Button<'a, A>>) -> Self {
        self.choices.extend(choices);
        self
    }

    /// Adds a button for each answer. The first is the default. The last should back out, because
    /// Esc presses it.
    pub fn answers(self, answers: impl IntoIterator<Item = (Phrase, A)>) -> Self {
        let answers: Vec<_> = answers.into_iter().collect();
        let count = answers.len();
        self.choices((1..).zip(answers).map(|(place, (caption, action))| {
            let button = Button::new(caption, action);
            let button = if place == 1 { button.default() } else { button };
            if place == count { button.key(Key::Esc) } else { button }
        }))
    }

    /// Plays an effect over `area`, from `start`.
    pub fn animated(self, effect: Effect, area: Rect, start: Duration) -> Self {
        Self { animation: Some((effect, area, start)), ..self }
    }

    /// The notice as the message of a postcard, with the extra buttons in `more`.
    pub fn postcard(self, picture: Block<'a, A>, more: Vec<Button<'a, A>>) -> Postcard<'a, A> {
        let buttons = more.into_iter().chain(self.choices).collect();
        Postcard {
            layer: self.layer,
            picture: Some(picture),
            message: self.body,
            buttons,
            ..Postcard::new(self.heading)
        }
    }

    /// The notice as a block for a small display, with the extra buttons in `more`, for which the
    /// frame has no room.
    pub fn block(mut self, mut more: Vec<Button<'a, A>>) -> Block<'a, A> {
        self.choices.retain(|choice| !choice.any.is_frame_only);
        if self.choices.len() > 4 {
            // Five or more choices are a scale and then a way out. The scale stays in order, and
            // the way out gets the last row.
            more.splice(..0, self.choices.drain(..self.choices.len() - 1));
        } else if self.choices.len() + more.len() > 2 && !self.choices.is_empty() {
            // With three or more buttons, the first choice is the likeliest and gets the last row.
            more.splice(..0, self.choices.split_off(1));
        }
        let heading = Block::text(self.heading).centered().on(self.band).class("band");
        let text = [heading, Block::column(self.body).class("body")];
        let rows = [more, self.choices].into_iter().filter(|row| !row.is_empty());
        let text = Block::column(text).class("words");
        Block::column([text].into_iter().chain(rows.map(Block::buttons)))
            .on(LIGHT_GRAY)
            .class("notice")
    }
}

impl<A: 'static> Ui<'_, '_, A> {
    /// Shows a notice in the middle of the desktop. No other control takes input while it is there.
    pub fn notice(&mut self, notice: Notice<A>) {
        let heights = notice.body.iter().map(|block| self.height_of(block, WIDTH - 16) + 4);
        let height = (heights.sum::<i32>() + FRAME_HEIGHT).min(DESKTOP.height() - 12);
        let area = DESKTOP.centered(WIDTH, height);
        // A small display may be showing the board under the dialog, so those pixels are put back.
        let beneath = self.scene.is_compact.then(|| self.bgi.get_image(DESKTOP));
        self.description.passages.clear();
        self.fill(area.shifted(6, 6), BLACK);
        self.fill(area.inset(-1), BLACK);
        self.begin_layer(notice.layer);
        let notice = self.notice_in(area, notice);
        if let Some(beneath) = beneath {
            self.bgi.put_image(DESKTOP.top_left(), &beneath, PutMode::Copy);
            self.description.page.iter_mut().for_each(Node::disable);
            self.description.dialog = self.node(&notice.block(Vec::new()), BLACK);
        }
    }

    /// Shows a notice beside a game, whose other controls still take input. Returns the notice, so
    /// that the caller can place it on a small display's page.
    pub fn notice_in<'a>(&mut self, area: Rect, mut notice: Notice<'a, A>) -> Notice<'a, A> {
        if let Some((effect, area, start)) = notice.animation {
            effect.draw(self, area, start);
        }
        notice.band = self.theme().title;
        self.name_layer(notice.layer);
        let room = self.window(area, &notice.heading);
        let room = self.choices(room, &notice.choices);
        let body = Block::column(notice.body).gap(4);
        self.lay_out(room, &body, self.theme().face);
        notice.body = vec![body];
        self.announce(Rect { bottom: room.bottom, ..area });
        notice
    }
}

impl Canvas<'_> {
    /// Draws a panel with a heading, and returns the room below that.
    pub fn window(&mut self, area: Rect, heading: impl Wording) -> Rect {
        let theme = self.theme();
        self.panel(area);
        let band = area.inset(4).row(0, HEADING_HEIGHT);
        self.fill(band, theme.title);
        self.label(band.shifted(0, 1), heading, Ink::centered(theme.light));
        Rect { top: band.bottom + 3, ..area.inset(8) }
    }
}
