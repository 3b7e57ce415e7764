//! A result as a few lines of text, to be sent to a friend. It gives away no color and no move.

use super::client::Request;
use super::runtime::Context;
use super::wording::date_of;
use crate::games::{Challenge, Daily, RecordBlockers};
use crate::session::GameName;
use crate::ui::Button;
use crate::words::{Phrase, phrase};

pub struct ShareCard {
    lines: Vec<Phrase>,
    /// The options of the link that opens the card's deal.
    link: Option<String>,
    code: Code,
}

/// Whether a card shows the code of its deal.
#[derive(Clone, Copy)]
enum Code {
    Absent,
    Shown,
    /// The player asked to copy just the code.
    Alone,
}

impl ShareCard {
    /// A card with no deal to open.
    pub fn new(lines: impl IntoIterator<Item = Phrase>) -> Self {
        Self { lines: lines.into_iter().collect(), link: None, code: Code::Absent }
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
                .linking_to(format!("game={game}&daily={date}")),
            (None, Some(code)) => card.with_code(&code),
            (None, None) => card,
        }
    }

    /// A card with nothing but the code of a deal that is still being played.
    pub fn of_code(code: &Challenge) -> Self {
        Self { code: Code::Alone, ..Self::new([]).with_code(code) }
    }

    #[must_use]
    pub fn lines(mut self, lines: impl IntoIterator<Item = Phrase>) -> Self {
        self.lines.extend(lines);
        self
    }

    #[must_use]
    pub fn with_code(self, code: &Challenge) -> Self {
        let card = self.lines([phrase!("code-is", code = code.to_string())]);
        Self { code: Code::Shown, ..card.linking_to(format!("code={code}")) }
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

    /// Where there is no site to link to, the card ends by telling the friend how to open it.
    pub fn share(self, context: &mut Context) {
        let site = &context.state.site;
        let ending: Vec<Phrase> = match (self.link, self.code) {
            (None, _) => Vec::new(),
            (Some(options), _) if !site.is_empty() => vec![format!("{site}#{options}").into()],
            (Some(_), Code::Alone) => Vec::new(),
            (Some(_), Code::Shown) => vec![phrase!("card-use-code")],
            (Some(options), Code::Absent) => {
                vec![phrase!("card-use-link"), format!("#{options}").into()]
            }
        };
        let lines: Vec<String> =
            self.lines.into_iter().chain(ending).map(|line| context.say(line)).collect();
        context.host.request(Request::Share(lines.join("\n")));
    }

    /// The button that makes a file of a finished round for a friend.
    pub fn send_button<A: 'static>(action: A) -> Button<'static, A> {
        Button::new(phrase!("send-puzzle"), action).play_key('F')
    }

    /// A line of filled and empty stars.
    pub fn stars(stars: u8, most: u8) -> Phrase {
        (0..most).map(|number| if number < stars { '⭐' } else { '☆' }).collect::<String>().into()
    }
}
