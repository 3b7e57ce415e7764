//! What stands beside the board while the coach is silent: the score, or the rules.

use super::parts::Summary;
use crate::games::colors::{Level, Rules};
use crate::ui::{Block, Tone};
use crate::words::{Phrase, phrase};

pub fn heading(summary: Summary) -> Phrase {
    match summary {
        Summary::Rules(_) => phrase!("rules"),
        Summary::Levels { .. } | Summary::TwoPlayers { .. } => phrase!("score"),
    }
}

pub fn blocks<A>(summary: Summary) -> Vec<Block<'static, A>> {
    match summary {
        Summary::Rules(rules) => list_rules(rules),
        Summary::Levels { marks, current, total } => {
            let level = |(level, marks): (Level, Option<u32>)| {
                let marks = marks.map_or("-".to_owned().into(), |marks| phrase!("marks", marks));
                line(phrase!("level", level = level.number()), level == current, Block::text(marks))
                    .height(20)
            };
            let total = line(phrase!("total"), false, large(total));
            Level::ALL.into_iter().zip(marks).map(level).chain([total]).collect()
        }
        Summary::TwoPlayers { scores, in_turn } => {
            let player = |(player, score)| {
                line(phrase!("player-number", player = player + 1), player == in_turn, large(score))
            };
            scores.into_iter().enumerate().map(player).collect()
        }
    }
}

fn line<A>(name: Phrase, is_current: bool, value: Block<'static, A>) -> Block<'static, A> {
    let name = Block::text(name).tone(if is_current { Tone::Good } else { Tone::Faint });
    let margin = || Block::column([]).width(2);
    Block::row([margin(), name.one_line().weight(6), value.right().weight(5), margin()]).gap(2)
}

fn large<A>(number: u32) -> Block<'static, A> {
    Block::text(number.min(9999).to_string()).size(3).tone(Tone::Accent)
}

fn list_rules<A>(rules: Rules) -> Vec<Block<'static, A>> {
    let repeats = if rules.options().repeats {
        phrase!("colors-may-repeat")
    } else {
        phrase!("no-color-repeats")
    };
    vec![Block::text(repeats).tone(Tone::Faint), Block::text(legend(rules)).tone(Tone::Accent)]
}

/// What the numbers beside a row mean.
pub fn legend(rules: Rules) -> Phrase {
    phrase!("numbers-explained", both = rules.tells_misplaced())
}
