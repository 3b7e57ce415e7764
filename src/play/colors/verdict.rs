//! The review's verdict on one guess: how good it was, why, and a picture of what it gained.

use crate::framework::drawing::chips;
use crate::games::colors::coach::{Luck, RowReview, Skill};
use crate::games::colors::logic::{Fact, Oversight};
use crate::games::colors::{Color, Transcript};
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Rect};
use crate::play::pegboard::facts::{color_word, numbers, stated};
use crate::ui::{Block, Canvas, Tone};
use crate::words::{Phrase, phrase};

/// A guess is good if, in a hundred games, it takes at most this many more guesses than the best.
const SMALL_COST: u32 = 15;

/// The name by which the messages know a skill, and the color of its badge.
pub fn grade(skill: Skill) -> (&'static str, PaletteIndex) {
    match skill {
        Skill::Best => ("best", GREEN),
        Skill::Costs(..=SMALL_COST) => ("good", CYAN),
        Skill::Costs(_) => ("weak", RED),
        Skill::Risky => ("risky", RED),
        Skill::Unproved { .. } => ("unproved", BLUE),
    }
}

/// The card for row `number` of the transcript.
pub fn card<A>(review: &RowReview, transcript: &Transcript, number: usize) -> Block<'static, A> {
    let heading = phrase!("guess-was", guess = number + 1, skill = grade(review.skill).0);
    let heading = Block::text(heading).size(2).tone(Tone::Accent).height(20);
    let words = [heading].into_iter().chain(comment(review, transcript, number));
    let &RowReview { secrets_before, secrets_after, .. } = review;
    let picture = Block::figure(120, 72, move |canvas, area| {
        secrets(canvas, area, secrets_before, secrets_after)
    });
    let key = Block::text(phrase!("gold-still-fit")).tone(Tone::Faint).centered();
    let picture = Block::column([picture, key]).gap(2).width(120).frame_only();
    Block::row([Block::column(words).gap(1).class("comment"), picture]).card()
}

/// Draws a square for each secret that fitted before the guess, in gold if it still fits. When
/// there are too many, each square stands for several.
fn secrets(canvas: &mut Canvas, area: Rect, before: usize, after: usize) {
    let pitch = if before <= 15 {
        24
    } else if before <= 60 {
        12
    } else {
        6
    };
    let cells = Rect::sized(0, 0, area.width() / pitch, area.height() / pitch);
    let shown = before.min((cells.width() * cells.height()) as usize);
    let lit = (after * shown).div_ceil(before.max(1));
    for (number, cell) in cells.points().take(shown).enumerate() {
        let square = area.row(cell.y * pitch, pitch - 2).column(cell.x * pitch, pitch - 2);
        if number < lit { canvas.fill(square, YELLOW) } else { canvas.outline(square, RED) }
    }
}

/// What the guess lacked beside the coach's: a color that no row had tried, or more colors.
fn shortcoming(review: &RowReview, transcript: &Transcript, number: usize) -> Option<Phrase> {
    let (own, coachs) = (transcript.rows[number].guess, review.advice.guess);
    let is_untried =
        |color: &&Color| transcript.rows[..=number].iter().all(|row| !row.guess.contains(color));
    let variety = |guess: &[Color]| Color::ALL.iter().filter(|color| guess.contains(color)).count();
    if variety(&own) < variety(&coachs) {
        return Some(phrase!("comment-few-colors", own = variety(&own), coachs = variety(&coachs)));
    }
    // Before the first guess every color is untried, and none is better than another.
    let untried = coachs.iter().find(is_untried).filter(|_| number > 0)?;
    Some(phrase!("comment-untried", color = color_word(*untried)))
}

fn comment<A>(
    review: &RowReview,
    transcript: &Transcript,
    number: usize,
) -> Vec<Block<'static, A>> {
    let is_wasted = review.likely_left == review.secrets_before
        && review.secrets_after == review.secrets_before
        && review.ruled_out_by.is_some();
    let skill = match review.skill {
        _ if is_wasted => phrase!("comment-wasted"),
        Skill::Best => phrase!("comment-best"),
        Skill::Costs(cost) => phrase!("comment-costs", is_small = cost <= SMALL_COST),
        Skill::Risky => phrase!("comment-risky"),
        Skill::Unproved { likely_left } => phrase!("comment-unproved", likely = likely_left),
    };
    let ruled_out = review
        .ruled_out_by
        .filter(|_| !is_wasted)
        .map(|row| phrase!("comment-ruled-out", row = row + 1));
    let oversight = review.oversight.as_ref().map(|Oversight { fact, rows }| match *fact {
        Fact::Is(place, color) => {
            phrase!("comment-known-place", place = place + 1, color = color_word(color))
        }
        fact => phrase!(
            "comment-oversight",
            rows = numbers(rows),
            count = rows.len(),
            fact = stated(fact)
        ),
    });
    let luck = (!is_wasted).then(|| {
        phrase!(
            "comment-luck",
            lucky = review.luck == Luck::Good,
            left = review.secrets_after,
            likely = review.likely_left
        )
    });
    let is_weak = matches!(review.skill, Skill::Costs(_) | Skill::Risky) && !is_wasted;
    let reason = oversight
        .or(ruled_out)
        .or_else(|| shortcoming(review, transcript, number).filter(|_| is_weak));
    let mut blocks: Vec<_> =
        reason.into_iter().chain([skill]).chain(luck).map(Block::text).collect();
    if review.skill != Skill::Best {
        let guess = [
            Block::text(phrase!("coachs-guess")).tone(Tone::Good).width(170),
            chips::row(&review.advice.guess, 16),
        ];
        blocks.push(Block::row(guess).class("inline"));
    }
    blocks
}
