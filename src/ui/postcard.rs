//! The postcard on which every game shows its result.

use std::time::Duration;

use super::effects::Effect;
use super::{Block, Button, Canvas, DESKTOP, Tone, Ui};
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::words::Phrase;

const PAPER: Rect = Rect::new(44, 36, 595, 417);
const BUTTONS: Rect = Rect::new(8, 426, 631, 455);
/// The width of the striped edge, and the length of each stripe.
const EDGE: i32 = 6;
const STRIPE: i32 = 23;

pub struct Postcard<'a, A> {
    /// A name that tells this view from the screen's other views.
    pub layer: &'static str,
    /// A few small words over the headline, which say what was played.
    pub subject: Option<Phrase>,
    pub headline: Phrase,
    /// The board or the picture. It is drawn on black.
    pub picture: Option<Block<'a, A>>,
    pub message: Vec<Block<'a, A>>,
    /// A strip along the foot, for a daily's week.
    pub footer: Option<Block<'a, A>>,
    pub buttons: Vec<Button<'a, A>>,
    /// An effect for a win, and the time when the effect began. It plays behind the card, and
    /// fireworks burst over its picture too.
    pub celebration: Option<(Effect, Duration)>,
}

impl<'a, A> Postcard<'a, A> {
    pub const PICTURE_WIDTH: i32 = 252;

    pub fn new(headline: Phrase) -> Self {
        Self {
            layer: "postcard",
            subject: None,
            headline,
            picture: None,
            message: Vec::new(),
            footer: None,
            buttons: Vec::new(),
            celebration: None,
        }
    }

    fn into_paper(self) -> (Block<'a, A>, Vec<Button<'a, A>>) {
        let subject = self.subject.map(|subject| Block::text(subject).tone(Tone::Faint).centered());
        let headline =
            Block::text(self.headline).size(3).tone(Tone::Festive).centered().class("headline");
        let message = Block::column(subject.into_iter().chain([headline]).chain(self.message))
            .gap(8)
            .class("message");
        let picture = self.picture.map(|picture| {
            Block::column([picture]).on(BLACK).width(Self::PICTURE_WIDTH).class("picture")
        });
        let halves =
            Block::row(picture.into_iter().chain([message])).gap(12).grow().class("halves");
        let paper = Block::column([halves].into_iter().chain(self.footer))
            .gap(8)
            .on(WHITE)
            .class("postcard");
        (paper, self.buttons)
    }
}

impl<A: 'static> Ui<'_, '_, A> {
    /// Fills the desktop with a postcard, over a row of its buttons.
    pub fn postcard(&mut self, card: Postcard<A>) {
        let celebration = card.celebration;
        if let Some((effect, start)) = celebration {
            effect.draw(self, DESKTOP, start);
        }
        self.name_layer(card.layer);
        let (paper, buttons) = card.into_paper();
        airmail_edge(self, PAPER);
        self.lay_out(PAPER.inset(EDGE + 8), &paper, WHITE);
        // The paper hides most of the sky, so fireworks burst over its picture too.
        if let Some((effect @ Effect::Fireworks, start)) = celebration {
            effect.draw(self, Rect { right: PAPER.center().x - EDGE, ..PAPER }, start);
        }
        self.announce(Rect { left: PAPER.center().x - EDGE, ..PAPER });
        self.choices(BUTTONS, &buttons);

        self.describe_paper(paper, buttons);
    }

    /// Shows a postcard on a small display alone, where the frame shows the result in another way.
    pub fn compact_postcard(&mut self, card: Postcard<A>) {
        let (paper, buttons) = card.into_paper();
        self.describe_paper(paper, buttons);
    }

    fn describe_paper<'a>(&mut self, paper: Block<'a, A>, buttons: Vec<Button<'a, A>>) {
        let body = Block::column([paper]).grow().class("body");
        self.compact_page(
            &Block::column([body, Block::buttons(buttons).class("actions")]).class("page"),
        );
    }
}

fn airmail_edge(canvas: &mut Canvas, paper: Rect) {
    canvas.fill(paper.shifted(4, 4), BLACK);
    canvas.fill(paper, WHITE);
    let color = |number: i32| if number % 2 == 0 { RED } else { BLUE };
    for number in 0..paper.width() / STRIPE {
        canvas.fill(paper.column(number * STRIPE + 4, STRIPE - 8), color(number));
    }
    for number in 0..paper.height() / STRIPE {
        canvas.fill(paper.row(number * STRIPE + 12, STRIPE - 8), color(number));
    }
    canvas.fill(paper.inset(EDGE), WHITE);
}
