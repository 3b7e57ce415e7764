//! A result as a few lines of text, to be sent to a friend. It gives away no color and no move.

use super::client::Request;
use super::runtime::Context;
use super::wording::date_of;
use crate::games::{Challenge, Daily, RecordBlockers};
use crate::pc::clock::Date;
use crate::session::GameName;
use crate::ui::Button;
use crate::words::{Phrase, phrase};

pub struct ShareCard {
    lines: Vec<Phrase>,
    /// The options of the link that opens the card's deal.
    link: Option<String>,
    /// Whether the card shows a code. If so, the link is added only where there is a site to link
    /// to.
    has_code: bool,
}

impl ShareCard {
    /// A card with no deal to open.
    pub fn new(lines: impl IntoIterator<Item = Phrase>) -> Self {
        Self { lines: lines.into_iter().collect(), link: None, has_code: false }
    }

    /// A card that begins with `heading`, and then names its deal by its day or by its code.
    pub fn of_deal(
        heading: Phrase,
        game: GameName,
        daily: Option<Daily>,
        code: Option<Challenge>,
    ) -> Self {
        let card = Self::new([heading]);
        match (daily, code) {
            (Some(Daily { date, .. }), _) => card
                .lines([phrase!("daily-of", date = date_of(date))])
                .linking_to(Self::daily_link(game, date)),
            (None, Some(code)) => card.with_code(&code),
            (None, None) => card,
        }
    }

    /// A card with nothing but the code of a deal that is still being played.
    pub fn of_code(code: &Challenge) -> Self {
        Self::new([]).with_code(code)
    }

    #[must_use]
    pub fn lines(mut self, lines: impl IntoIterator<Item = Phrase>) -> Self {
        self.lines.extend(lines);
        self
    }

    #[must_use]
    pub fn with_code(self, code: &Challenge) -> Self {
        let card = self.lines([phrase!("code-is", code = code.to_string())]);
        Self { has_code: true, ..card.linking_to(format!("code={code}")) }
    }

    /// Gives the card a link with these options, unless it has a link already.
    #[must_use]
    pub fn linking_to(self, options: String) -> Self {
        Self { link: self.link.or(Some(options)), ..self }
    }

    /// Adds a line if the player had help, and another if this was not their first try.
    #[must_use]
    pub fn admitting(self, blockers: RecordBlockers) -> Self {
        self.lines(blockers.is_assisted().then_some(phrase!("card-hints")))
            .lines(blockers.is_repeat().then_some(phrase!("card-repeat")))
    }

    pub fn share(self, context: &mut Context) {
        let site = &context.state.site;
        let link = self
            .link
            .filter(|_| !self.has_code || !site.is_empty())
            .map(|options| format!("{site}#{options}"));
        let lines: Vec<String> =
            self.lines.into_iter().map(|line| context.say(line)).chain(link).collect();
        context.host.request(Request::Share(lines.join("\n")));
    }

    /// The button that makes a file of a finished round for a friend.
    pub fn send_button<A>(action: A) -> Button<'static, A> {
        Button::new(phrase!("send-puzzle"), action).play_key('F')
    }

    /// A line of filled and empty stars.
    pub fn stars(stars: u8, most: u8) -> Phrase {
        (0..most).map(|number| if number < stars { '⭐' } else { '☆' }).collect::<String>().into()
    }

    /// The options of the link that opens a daily.
    pub fn daily_link(game: GameName, date: Date) -> String {
        format!("game={game}&daily={date}")
    }
}
