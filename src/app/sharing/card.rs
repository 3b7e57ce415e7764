//! A result as a few lines of text, to be sent to a friend. It gives away no color and no move.

use crate::app::client::Request;
use crate::app::runtime::Context;
use crate::app::wording::day_score;
use crate::app::wording::{date_of, stage_name, verdict};
use crate::app::wording::{riddle_name, riddle_verdict};
use crate::games::colors::{Game, Row, Stage, Transcript};
use crate::games::riddle::Riddle;
use crate::games::slide::Puzzle;
use crate::games::{Challenge, Reason, Round, Run, Standing};
use crate::pc::clock::Date;
use crate::session::GameKind;
use crate::session::friend::Scorecard;
use crate::session::history::{Day, LevelResult};
use crate::words::{Phrase, phrase};

pub struct ShareCard {
    lines: Vec<Phrase>,
    /// The options of the link that opens its deal.
    link: Option<String>,
    /// A code on the card opens the deal too, so the link is needed only where it can be clicked.
    has_code: bool,
}

impl ShareCard {
    pub fn of_colors(run: &Run<Game>) -> Self {
        let game = &run.round;
        let mut card = Self::naming(
            phrase!("card-colors", stage = stage_name(game.stage())),
            GameKind::Colors,
            run,
            Challenge::Colors(game.unplayed()).into(),
        );
        card.lines.push(counts(game.transcript()));
        if !run.scores.is_empty() {
            let marks: Vec<String> = run
                .scores
                .iter()
                .copied()
                .chain(run.score())
                .map(|marks| marks.to_string())
                .collect();
            card.lines.push(phrase!(
                "card-marks",
                marks = marks.join(" + "),
                total = run.total(),
                retries = run.retries
            ));
        }
        card.confessing(run.overall())
    }

    pub fn of_riddle(run: &Run<Riddle>) -> Self {
        let heading = phrase!("card-colors", stage = riddle_name(run.round.grade()));
        let mut card =
            Self::naming(heading, GameKind::Riddle, run, Some(Challenge::Riddle(run.round.seed())));
        card.lines.extend([stars(run.stars(), Riddle::MOST_STARS), riddle_verdict(&run.round)]);
        card.confessing(run.standing())
    }

    /// `time` is as the player's own clock showed it.
    pub fn of_slide(run: &Run<Puzzle>, time: String) -> Self {
        let puzzle = &run.round;
        let mut card = Self::naming(
            phrase!("card-slide", size = puzzle.size().to_string()),
            GameKind::Slide,
            run,
            Challenge::of_puzzle(puzzle),
        );
        if card.link.is_none() {
            card.link = Some(format!(
                "game=slide&board={}",
                puzzle.start().to_string().replace(" / ", "/").replace(' ', ",")
            ));
        }
        card.lines.push(match puzzle.is_solved() {
            true if run.standing().has(Reason::Shown) => phrase!("card-shown"),
            true if puzzle.is_gentle() => phrase!("moves-made", moves = puzzle.moves()),
            true => phrase!("moves-in-time", moves = puzzle.moves(), time),
            false => phrase!("time-is-up"),
        });
        card.confessing(run.standing())
    }

    /// Of a game whose secret the computer did not know.
    pub fn of_reverse(transcript: &Transcript) -> Self {
        let heading = phrase!("card-colors", stage = stage_name(Stage::Custom(transcript.rules)));
        Self {
            lines: vec![heading, counts(transcript), phrase!("card-coached")],
            link: None,
            has_code: false,
        }
    }

    /// Of a deal that is still being played.
    pub fn of_code(code: &Challenge) -> Self {
        Self {
            lines: vec![phrase!("code-is", code = code.to_string())],
            link: Some(format!("code={code}")),
            has_code: true,
        }
    }

    pub fn of_secret(code: &Challenge) -> Self {
        let lines = vec![phrase!("card-secret"), phrase!("code-is", code = code.to_string())];
        Self { lines, link: Some(format!("code={code}")), has_code: true }
    }

    /// Of any of a day's challenges. The link is the first one's. `None` if there are none.
    pub fn of_day(date: Date, days: &[(GameKind, &Day)]) -> Option<Self> {
        let &(first_kind, first) = days.first()?;
        let mut lines = Vec::new();
        for &(kind, day) in days {
            lines.push(phrase!("card-daily", game = kind.name(), date = date_of(date)));
            lines.push(stars(day.stars, kind.most_stars()));
            lines.extend(day.levels.iter().filter(|level| !level.counts.is_empty()).map(moons));
            lines.push(day_score(kind, day.result));
        }
        let link = format!("{}&result={}", daily_link(first_kind, date), Scorecard::from(first));
        Some(Self { lines, link: Some(link), has_code: false })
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

    fn naming<R: Round>(
        heading: Phrase,
        kind: GameKind,
        run: &Run<R>,
        code: Option<Challenge>,
    ) -> Self {
        let daily = run.daily;
        let (name, link) = match (daily, &code) {
            (Some(daily), _) => (
                Some(phrase!("daily-of", date = date_of(daily.date))),
                Some(daily_link(kind, daily.date)),
            ),
            (None, Some(code)) => {
                (Some(phrase!("code-is", code = code.to_string())), Some(format!("code={code}")))
            }
            (None, None) => (None, None),
        };
        Self {
            lines: [heading].into_iter().chain(name).collect(),
            link,
            has_code: daily.is_none() && code.is_some(),
        }
    }

    fn confessing(mut self, standing: Standing) -> Self {
        self.lines.extend(standing.is_assisted().then_some(phrase!("card-hints")));
        self.lines.extend(standing.is_repeat().then_some(phrase!("card-repeat")));
        self
    }
}

fn stars(stars: u8, most: u8) -> Phrase {
    (0..most).map(|number| if number < stars { '⭐' } else { '☆' }).collect::<String>().into()
}

fn daily_link(kind: GameKind, date: Date) -> String {
    format!("game={}&daily={date}", kind.name())
}

fn counts(transcript: &Transcript) -> Phrase {
    let count = |row: &Row| match transcript.rules.tells_misplaced() {
        true => format!("{}+{}", row.feedback.exact, row.feedback.misplaced),
        false => row.feedback.exact.to_string(),
    };
    let counts = transcript.rows.iter().map(count).collect::<Vec<_>>().join(" ");
    phrase!("card-counts", verdict = verdict(transcript), counts)
}

/// A moon for each guess, which waxes with its count.
fn moons(level: &LevelResult) -> Phrase {
    let moon = |&count: &u8| ['🌑', '🌒', '🌓', '🌔', '🌕'][usize::from(count.min(4))];
    level
        .counts
        .iter()
        .map(moon)
        .chain((!level.is_cleared).then_some('❌'))
        .collect::<String>()
        .into()
}
