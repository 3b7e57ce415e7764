//! The grammar of the command line. Its doc comments are the text of `--help`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::games::Challenge;
use crate::games::colors::{Level, Pegs, RuleOptions};
use crate::games::riddle::Grade;
use crate::games::riddle::book::BookRiddle;
use crate::games::slide::{Goal, Size};
use crate::host::desktop::Renderer;
use crate::words::Language;

/// A color-guessing game and a sliding picture puzzle, on an emulated DOS PC
#[derive(Parser)]
#[command(name = "selectcolors", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args)]
#[command(next_help_heading = "General options")]
pub struct Options {
    /// Fill the screen, for this run
    #[arg(long, global = true)]
    pub fullscreen: bool,
    /// Make no sound, for this run
    #[arg(long, global = true)]
    pub mute: bool,
    /// The language [default: the saved setting, else the system's]
    #[arg(long, global = true, ignore_case = true,
        value_parser = PossibleValuesParser::new(Language::all().map(Language::code)).map(|code| Language::for_locale(&code)))]
    pub lang: Option<Language>,
    /// What draws the window; auto takes the GPU if there is a real one
    #[arg(long, global = true, default_value = "auto", ignore_case = true,
        value_parser = one_of(&[("auto", Renderer::Auto), ("gpu", Renderer::Gpu), ("cpu", Renderer::Cpu)]))]
    pub renderer: Renderer,
    /// Where the game keeps its files [default: the platform's usual place]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Play an input script, with no window and no sound device; - is standard input
    #[arg(long, global = true, value_name = "FILE")]
    pub script: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Game(Game),

    /// Ask the coach, with no window
    #[command(subcommand)]
    Solve(Solve),
}

#[derive(Subcommand)]
pub enum Game {
    /// Play Selectcolors: find four hidden colors in ten guesses
    Colors(ColorsOptions),
    /// Solve a riddle: the rows are given, and one secret fits them
    Riddle(RiddleOptions),
    /// Play Picture Slide: put a picture's tiles back in order
    Slide(SlideOptions),
}

#[derive(Subcommand)]
pub enum Solve {
    /// Find the best next guess in the color game
    Colors(SolveColorsOptions),
    /// Solve sliding puzzles
    Slide(SolveSlideOptions),
}

#[derive(Args)]
pub struct SolveColorsOptions {
    /// How many colors the secret may contain, from 2 to 10
    #[arg(long, value_name = "M", value_parser = color_count)]
    pub colors: u8,
    /// How many places the secret has, from 3 to 6
    #[arg(long, value_name = "N", default_value = "4", value_parser = peg_count)]
    pub pegs: u8,
    /// A guess is also told its right colors in wrong places, as in Mastermind
    #[arg(long)]
    pub misplaced: bool,
    /// No color is in the secret twice
    #[arg(long)]
    pub no_repeats: bool,
    /// Let the coach play every secret, and print how it did
    #[arg(long, conflicts_with = "guesses")]
    pub all: bool,
    /// Print the steps of reasoning that the guesses allow, in place of a guess
    #[arg(long, conflicts_with = "all")]
    pub explain: bool,
    /// Milliseconds of search, after which the total is unknown [default: none for 4 pegs and up to 7 colors, else 10000]
    #[arg(long, value_name = "MS", value_parser = milliseconds, allow_negative_numbers = true)]
    pub time_limit: Option<u32>,
    /// The guesses so far, such as 1123=1 or DDXG=1; with --misplaced, 1123=1,2
    #[arg(value_name = "GUESS=EXACT[,MISPLACED]")]
    pub guesses: Vec<String>,
}

#[derive(Args)]
pub struct SolveSlideOptions {
    /// Boards from 2x2 to 10x10, on one line each or a row a line [default: standard input]
    pub file: Option<PathBuf>,
    /// Milliseconds for each board, after which the answer is `near`, not proved shortest [default: 60000 for 4x4, 1000 for others]
    #[arg(long, value_name = "MS", value_parser = milliseconds, allow_negative_numbers = true)]
    pub time_limit: Option<u32>,
    /// The shortest way that can be found, or the way that Teach me takes
    #[arg(long, default_value = "best", ignore_case = true, value_parser = one_of(&[("best", Method::Best), ("rows", Method::Rows)]))]
    pub method: Method,
    /// Where the gap is on a solved board
    #[arg(long, default_value = "gap-last", ignore_case = true, value_parser = one_of(&[("gap-last", Goal::GapLast), ("gap-first", Goal::GapFirst)]))]
    pub goal: Goal,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Best,
    Rows,
}

#[derive(Args)]
pub struct ColorsOptions {
    /// Deal the secrets that this number always gives
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Start at this level
    #[arg(long, value_name = "1..4", value_parser = level, allow_negative_numbers = true)]
    pub level: Option<Level>,
    /// The first secret, as four of the letters D X G V L T W or the digits 1 to 7
    #[arg(long, value_name = "DXGV")]
    pub secret: Option<Pegs>,
    /// Play the deal with this code
    #[arg(long, conflicts_with_all = ["seed", "level", "secret"])]
    pub code: Option<Challenge>,
    /// Play or resume today's daily
    #[arg(long, conflicts_with_all = ["seed", "level", "secret", "code"])]
    pub daily: bool,
}

#[derive(Args)]
pub struct RiddleOptions {
    /// The difficulty [default: easy]
    #[arg(long, ignore_case = true,
        value_parser = PossibleValuesParser::new(Grade::ALL.map(Grade::name)).try_map(|name| name.parse::<Grade>()))]
    pub grade: Option<Grade>,
    /// Deal the riddles that this number always gives
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Play the riddle with this code
    #[arg(long, conflicts_with_all = ["grade", "seed"])]
    pub code: Option<Challenge>,
    /// Play or resume today's riddle
    #[arg(long, conflicts_with_all = ["grade", "seed", "code"])]
    pub daily: bool,
    /// Play or resume this riddle of the book, from 1 to 48
    #[arg(long, value_name = "N", conflicts_with_all = ["grade", "seed", "code", "daily"], allow_negative_numbers = true)]
    pub book: Option<BookRiddle>,
    /// Print this many riddles, a line each, as arguments for `solve colors`
    #[arg(long, value_name = "K", conflicts_with_all = ["code", "daily"], value_parser = riddle_count, allow_negative_numbers = true)]
    pub print: Option<u32>,
}

#[derive(Args)]
pub struct SlideOptions {
    /// A JPEG, HEIC, PNG, WebP, GIF, TIFF or BMP file
    pub picture: Option<PathBuf>,
    /// Deal the shuffles that this number always gives
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Tiles along each side, or across and down: 2 to 10
    #[arg(long, value_name = "N|WxH", allow_negative_numbers = true)]
    pub size: Option<Size>,
    /// The first shuffle: its numbers row by row, with 0 for the gap and perhaps / between rows
    #[arg(long, value_name = "TILES")]
    pub board: Option<String>,
    /// Solve number tiles against a stopwatch; 4x4 unless a size is given
    #[arg(long, conflicts_with = "picture")]
    pub speed: bool,
    /// Play the shuffle with this code
    #[arg(long, conflicts_with_all = ["seed", "size", "board"])]
    pub code: Option<Challenge>,
    /// Play or resume today's daily
    #[arg(long, conflicts_with_all = ["picture", "seed", "size", "board", "speed", "code"])]
    pub daily: bool,
}

/// A parser for an option with a fixed list of values.
fn one_of<T: Copy + Send + Sync>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(|given| {
        let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        choice.map(|&(_, value)| value).ok_or("not one of the choices")
    })
}

fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("expected a whole number from 0 to {}", u64::MAX))
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("expected a level from 1 to 4")
}

fn milliseconds(text: &str) -> Result<u32, &'static str> {
    text.parse().map_err(|_| "expected a whole number of milliseconds")
}

fn riddle_count(text: &str) -> Result<u32, &'static str> {
    text.parse()
        .ok()
        .filter(|count| (1..=1_000_000).contains(count))
        .ok_or("expected a number of riddles from 1 to 1000000")
}

fn color_count(text: &str) -> Result<u8, &'static str> {
    text.parse()
        .ok()
        .filter(|count| RuleOptions::COLORS.contains(count))
        .ok_or("expected 2 to 10 colors")
}

fn peg_count(text: &str) -> Result<u8, &'static str> {
    text.parse()
        .ok()
        .filter(|count| RuleOptions::PEGS.contains(count))
        .ok_or("expected 3 to 6 pegs")
}
