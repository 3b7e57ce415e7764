//! The `solve colors` command, which prints the best next guess, or plays against every secret.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::progress::Progress;
use crate::cli::arguments::SolveColorsOptions;
use crate::cli::error::Error;
use crate::games::budget::{Budget, unlimited};
use crate::games::colors::Transcript;
use crate::games::colors::coach::{Coach, Outlook, Position};
use crate::games::colors::{Color, Feedback, Level, Pegs, Row, RuleOptions, Rules};
use crate::words::Language;

const USUAL_MILLISECONDS: u32 = 10_000;

pub fn colors(options: SolveColorsOptions, language: Language) -> Result<(), Error> {
    let SolveColorsOptions {
        colors,
        pegs,
        misplaced,
        no_repeats,
        all,
        explain,
        time_limit,
        guesses,
    } = options;
    // At these sizes the search is known to finish, and to win within the game's ten guesses.
    let is_tractable = pegs == 4 && colors <= 7;
    let most_guesses =
        if is_tractable { RuleOptions::CLASSIC.guesses } else { *RuleOptions::GUESSES.end() };
    let options = RuleOptions {
        colors,
        pegs,
        guesses: most_guesses,
        repeats: !no_repeats,
        misplaced,
        confirm: false,
    };
    let rules = Rules::new(options)
        .ok_or_else(|| Error::Usage(format!("--no-repeats needs at least {pegs} colors")))?;
    let read = |text: &String| {
        row_in(text, rules).map_err(|cause| Error::Usage(format!("cannot read {text}: {cause}")))
    };
    let rows: Vec<Row> = guesses.iter().map(read).collect::<Result<_, _>>()?;
    if explain {
        let most = *RuleOptions::GUESSES.end();
        if rows.len() > most.into() {
            return Err(Error::Usage(format!("--explain takes at most {most} guesses")));
        }
        secrets_left(rules, &rows)?;
        return super::explain::explain(&Transcript { rules, rows }, language);
    }
    let limit = time_limit.or((!is_tractable).then_some(USUAL_MILLISECONDS));
    let start = Instant::now();
    let progress = Progress::new("secrets found", rules.secret_count() as u64);
    let budget = |_| {
        if all {
            progress.show_if_slow();
        }
        limit.map_or(0.0, |limit| {
            start
                .elapsed()
                .div_duration_f32(Duration::from_millis(limit.into()).max(Duration::from_nanos(1)))
        })
    };
    let report =
        if all { play_all(rules, &budget, &progress) } else { best_guess(rules, &rows, &budget)? };
    drop(progress);
    writeln!(io::stdout(), "{report}").map_err(Error::printing)
}

fn row_in(text: &str, rules: Rules) -> Result<Row, String> {
    let example = if rules.tells_misplaced() {
        "two counts, such as 1123=1,2"
    } else {
        "count, such as 1123=1"
    };
    let malformed = || format!("expected a guess and its {example}");
    let (guess, counts) = text.split_once('=').ok_or_else(malformed)?;
    let (exact, misplaced) = match counts.split_once(',') {
        Some(_) if !rules.tells_misplaced() => {
            return Err("a second count needs --misplaced".to_owned());
        }
        None if rules.tells_misplaced() => return Err(malformed()),
        both => both.unwrap_or((counts, "0")),
    };
    // As in the game, all seven classic colors can be guessed at any level.
    let offered = &Color::ALL[..rules.colors().len().max(Level::ALL[3].rules().colors().len())];
    let fits = |guess: &Pegs| {
        guess.len() == rules.pegs() && guess.iter().all(|color| offered.contains(color))
    };
    let guess = guess.parse().ok().filter(fits).ok_or_else(|| {
        let (letters, digits): (String, String) =
            offered.iter().map(|color| (color.letter(), color.digit())).unzip();
        let count = ["three", "four", "five", "six"][rules.pegs() - 3];
        format!("expected {count} of the letters {letters} or the digits {digits}")
    })?;
    let feedback = exact
        .parse()
        .ok()
        .zip(misplaced.parse().ok())
        .map(|(exact, misplaced)| Feedback { exact, misplaced });
    let feedback = feedback.filter(|&feedback| rules.admits(feedback));
    Ok(Row {
        guess,
        feedback: feedback.ok_or(format!("expected a count from 0 to {} in all", rules.pegs()))?,
    })
}

fn play_all(rules: Rules, budget: &dyn Budget, progress: &Progress) -> String {
    let mut coach = Coach::new(rules);
    let secrets = rules.secrets().collect::<Vec<_>>();
    let position = Position {
        secrets: &secrets,
        picks: Pegs::default(),
        guesses_left: Some(rules.guesses() as u8),
    };
    if !matches!(coach.advise(position, budget).outlook, Outlook::Sure { .. }) {
        return format!("secrets: {}\ntotal: unknown\nworst: unknown", secrets.len());
    }
    // The coach remembers what it proved for the first guess, so the rest needs no time limit.
    let lengths = coach.play_all(&unlimited, || progress.bar.inc(1));
    let total = lengths.iter().sum::<usize>();
    let worst = lengths.iter().max().unwrap_or(&0);
    format!("secrets: {}\ntotal: {total}\nworst: {worst}", lengths.len())
}

/// The secrets that fit all the rows. If no secret does, the error names the guess at fault.
fn secrets_left(rules: Rules, rows: &[Row]) -> Result<Vec<Pegs>, Error> {
    let mut secrets: Vec<Pegs> = rules.secrets().collect();
    for (number, row) in (1..).zip(rows) {
        secrets.retain(|secret| row.allows(rules, secret));
        if secrets.is_empty() {
            let Feedback { exact, misplaced } = row.feedback;
            let count = if rules.tells_misplaced() {
                format!("{exact},{misplaced}")
            } else {
                exact.to_string()
            };
            let cause = format!(
                "no secret of {} colors gives that count and those before it",
                rules.colors().len()
            );
            let digits = row.guess.digits();
            let letters = row.guess;
            return Err(Error::Other(format!(
                "guess {number}, {digits}={count} ({letters}={count}), cannot hold: {cause}"
            )));
        }
    }
    Ok(secrets)
}

fn best_guess(rules: Rules, rows: &[Row], budget: &dyn Budget) -> Result<String, Error> {
    let secrets = secrets_left(rules, rows)?;
    let position = Position { secrets: &secrets, picks: Pegs::default(), guesses_left: None };
    let advice = Coach::new(rules).advise(position, budget);
    let total = match advice.outlook {
        Outlook::Sure { total, .. } => total.to_string(),
        Outlook::Chance { .. } | Outlook::Unproved => "unknown".to_owned(),
    };
    Ok(format!("left: {}\nguess: {}\ntotal: {total}", secrets.len(), advice.guess.digits()))
}
