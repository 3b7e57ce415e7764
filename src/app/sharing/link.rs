//! The options in a link's fragment, such as `game=colors&seed=1&level=2`.

use crate::app::game_list::GameList;
use crate::framework::runtime::{Context, Route};
use crate::framework::wording::describe_code;
use crate::framework::{Options, OptionsError};
use crate::games::Challenge;
use crate::session::friend::{Scorecard, SharedDay};
use crate::session::saves::SavedGame;
use crate::session::start::Start;
use crate::store::Settings;
use crate::words::{Language, Phrase, phrase};

/// An error quotes at most this many characters of a wrong option.
const MOST_QUOTED: usize = 40;

#[derive(Default)]
pub struct Link {
    games: GameList,
    language: Option<Language>,
    is_muted: bool,
    options: Options,
    /// The sender's results, from the option `day`.
    day: Option<SharedDay>,
    /// The sender's result at the one daily that the link names, from the option `result`.
    result: Option<Scorecard>,
    /// The complaint about the link's first wrong option.
    error: Option<Phrase>,
}

impl Link {
    /// Reads the part of a link that follows the `#`.
    pub fn new(fragment: &str, games: GameList) -> Self {
        let mut link = Self { games, ..Self::default() };
        for (name, value) in form_urlencoded::parse(repaired(fragment).as_bytes()) {
            let key = without_punctuation(&name).to_lowercase();
            let outcome = link.take(&key, value.trim());
            // A value that fails is tried again without the punctuation of a surrounding sentence.
            if let Err(cause) = outcome.or_else(|cause| {
                link.take(&key, before_the_sentence(&key, &value)).map_err(|_| cause)
            }) {
                let option =
                    if value.is_empty() { name.to_string() } else { format!("{name}={value}") };
                let option: String = option.chars().take(MOST_QUOTED).collect();
                // A day is no option that the player wrote, so quoting it would not help.
                let error = if key == "day" { cause } else { phrase!("bad-link", option, cause) };
                link.error.get_or_insert(error);
            }
        }
        link
    }

    /// Applies `lang` and `mute`. Both hold for this visit only, so the caller must not store them.
    pub fn apply_to(&self, settings: &mut Settings) {
        settings.language = self.language.map(Language::code).or(settings.language);
        settings.sound &= !self.is_muted;
    }

    /// The fragment that the address keeps once the player has been to the menu. It starts no game.
    pub fn lasting_part(&self) -> String {
        let language = self.language.map(|language| format!("lang={}", language.code()));
        Vec::from_iter(language.into_iter().chain(self.is_muted.then(|| "mute".to_owned())))
            .join("&")
    }

    /// What the link starts, if anything. `fresh` is the seed for whatever the link leaves open.
    pub fn start(&self, fresh: u64) -> Result<Option<Start>, Phrase> {
        self.error.clone().map_or(Ok(()), Err)?;
        let with_result = |start| {
            let Start::Daily(game, Some(date)) = start else { return start };
            let single =
                self.result.map(|score| SharedDay { date, scores: vec![(game.to_owned(), score)] });
            let day = self.day.clone().filter(|day| day.date == date).or(single);
            day.map_or(start, |day| Start::Compared(game, day))
        };
        let start = self.games.start(&Options { fresh, ..self.options.clone() });
        start.map(|start| start.map(with_result)).map_err(|error| match error {
            OptionsError::NoGame => phrase!("link-names-no-game"),
            OptionsError::Unfit { for_link, .. } => for_link,
            OptionsError::Clash | OptionsError::CodeOfOtherGame(_) => phrase!("link-clashes"),
        })
    }

    /// The screen that a page opens over the menu. `bookmark` names the game that was on screen
    /// before a reload, and comes before the link.
    pub fn route(&self, fresh: u64, bookmark: &str) -> Option<Route> {
        if let Ok(saved) = SavedGame::parse(bookmark.as_bytes(), &self.games.kinds()) {
            return Some(Start::Saved(saved).into());
        }
        match (self.start(fresh), bookmark.parse().ok()) {
            (start, Some(id)) => Some(Start::Reopen(id, start.ok().flatten().map(Box::new)).into()),
            (Ok(start), None) => start.map(Route::Start),
            (Err(error), None) => Some(Route::message(phrase!("sorry"), vec![error])),
        }
    }

    pub(super) fn of(options: Options, games: GameList) -> Self {
        Self { games, options, ..Self::default() }
    }

    /// What the link starts in an app that is already running. If it starts nothing, the player is
    /// told why.
    pub fn follow(&self, context: &mut Context) -> Option<Start> {
        self.apply_to(&mut context.state.settings);
        let start = self
            .start(context.fresh_dealer().seed)
            .and_then(|start| start.ok_or(phrase!("link-names-no-game")));
        start.map_err(|error| context.tell(error)).ok()
    }

    fn take(&mut self, name: &str, value: &str) -> Result<(), Phrase> {
        let one_of = |values: &str| phrase!("link-expects", values);
        let options = &mut self.options;
        match name {
            "game" => {
                let names: Vec<_> = self.games.dailies().map(|game| game.name).collect();
                let is_known = |name: &String| {
                    self.games.all().any(|game| game.answers_to(name, &Options::default()))
                };
                options.game = Some(
                    Some(value.to_lowercase())
                        .filter(is_known)
                        .ok_or(one_of(&names.join(" | ")))?,
                );
            }
            "lang" => {
                let language =
                    Language::all().find(|known| known.code().eq_ignore_ascii_case(value));
                self.language = Some(language.ok_or(one_of(env!("LANGUAGE_CODES")))?);
            }
            "mute" => self.is_muted = true,
            "daily" if matches!(value, "" | "1" | "true") => options.daily = Some(None),
            "daily" => options.daily = Some(Some(value.parse().map_err(|_| one_of("YYYY-MM-DD"))?)),
            "day" => {
                let is_known = |game: &String| self.games.dailies().any(|known| known.name == game);
                let mut day: SharedDay =
                    value.to_lowercase().parse().map_err(|()| phrase!("link-day"))?;
                day.scores.retain(|(game, _)| is_known(game));
                let (first, _) = day.scores.first().ok_or(phrase!("link-names-no-game"))?;
                options.game.get_or_insert(first.clone());
                options.daily = Some(Some(day.date));
                self.day = Some(day);
            }
            "result" => self.result = Some(value.parse().map_err(|()| phrase!("link-result"))?),
            "speed" => _ = options.own.insert(name.to_owned(), String::new()),
            "seed" => {
                options.seed = Some(value.parse().map_err(|_| one_of(&format!("0..{}", u64::MAX)))?)
            }
            "code" => options.code = Some(value.parse().map_err(describe_code)?),
            _ => {
                let value = if name == "board" { without_punctuation(value) } else { value };
                // An option that no game knows is ignored, because sites and messengers add their
                // own.
                if let Some(verdict) =
                    self.games.all().find_map(|game| game.check_option(name, value))
                {
                    verdict?;
                    options.own.insert(name.to_owned(), value.to_owned());
                }
            }
        }
        Ok(())
    }
}

/// Undoes what messengers do to a link: escaping it once more, and adding a query after it.
pub(super) fn repaired(fragment: &str) -> String {
    let is_escaped = !fragment.contains('=');
    let unescaped = form_urlencoded::parse(fragment.as_bytes())
        .next()
        .filter(|_| is_escaped && !fragment.contains('&'));
    let fragment = unescaped.map_or(fragment.into(), |(whole, _)| whole);
    fragment.replace("&amp;", "&").replace("&AMP;", "&").replace(['?', '#'], "&")
}

fn without_punctuation(text: &str) -> &str {
    text.trim().trim_end_matches(|mark: char| !mark.is_alphanumeric())
}

/// Cuts off the punctuation after a value. Words after a code are cut off too, which is safe
/// because a code has check characters.
fn before_the_sentence<'a>(name: &str, value: &'a str) -> &'a str {
    let ends_code =
        |mark: char| name == "code" && !mark.is_alphanumeric() && !Challenge::is_dash(mark);
    without_punctuation(value.trim().split(ends_code).next().unwrap_or(value))
}
