//! The slow jobs, and their answers.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use super::pictures::{Artwork, Fit, Thumbnail};
use crate::games::colors::coach::{Advice, Forecast, RowReview};
use crate::games::colors::logic::{Clue, NoteMistake};
use crate::games::colors::{Notes, Pegs, Transcript};
use crate::games::slide::Board;
use crate::games::slide::coach::Solution;
use crate::picture::{DecodeError, Framing, StoredPicture};
use crate::work::puzzle_file::{Caption, Opened, PuzzleFile};

#[derive(Serialize, Deserialize)]
pub enum Job {
    Count(Transcript, Pegs),
    Advise(Transcript, Pegs),
    Clue(Transcript, Notes),
    CheckNotes(Transcript, Notes),
    Review(Transcript),
    Solve(Board),
    Import(Vec<u8>),
    Cut(Vec<u8>, Framing),
    Thumbnail(Vec<u8>, Fit),
    Pack(PuzzleFile, Caption, Vec<u8>, Framing),
    Open(Vec<u8>),
}

/// A job whose answer is a `T`.
pub struct TypedJob<T>(Job, PhantomData<T>);

impl<T> TypedJob<T> {
    pub fn into_job(self) -> Job {
        self.0
    }
}

type PictureJob<T> = TypedJob<Result<T, DecodeError>>;

impl Job {
    /// Counts the secrets that are left, and how many of those secrets begin with `picks`.
    pub fn count(transcript: Transcript, picks: Pegs) -> TypedJob<Count> {
        Self::Count(transcript, picks).typed()
    }

    /// The best guess that begins with these picks. `None` if no secret or no guess is left.
    pub fn advise(transcript: Transcript, picks: Pegs) -> TypedJob<Option<(Advice, Forecast)>> {
        Self::Advise(transcript, picks).typed()
    }

    /// Explains a wrong note, or else proves a fact that the notes lack.
    pub fn clue(transcript: Transcript, notes: Notes) -> TypedJob<Option<Clue>> {
        Self::Clue(transcript, notes).typed()
    }

    /// Finds a note that is wrong or not yet proved.
    pub fn check_notes(transcript: Transcript, notes: Notes) -> TypedJob<Option<NoteMistake>> {
        Self::CheckNotes(transcript, notes).typed()
    }

    /// Reviews the last guess.
    pub fn review(transcript: Transcript) -> TypedJob<Option<RowReview>> {
        Self::Review(transcript).typed()
    }

    pub fn solve(board: Board) -> TypedJob<Solution> {
        Self::Solve(board).typed()
    }

    /// Makes the game's own copy of a picture file. A page does this with decoders that it fetches.
    pub fn import(file: Vec<u8>) -> PictureJob<StoredPicture> {
        Self::Import(file).typed()
    }

    /// Crops and dithers a stored picture for the board.
    pub fn cut(file: Vec<u8>, framing: Framing) -> PictureJob<Artwork> {
        Self::Cut(file, framing).typed()
    }

    pub fn thumbnail(file: Vec<u8>, fit: Fit) -> PictureJob<Thumbnail> {
        Self::Thumbnail(file, fit).typed()
    }

    /// Makes the PNG that sends a puzzle to a friend. `file` is the puzzle's stored picture.
    pub fn pack(
        puzzle: PuzzleFile,
        caption: Caption,
        file: Vec<u8>,
        framing: Framing,
    ) -> PictureJob<Vec<u8>> {
        Self::Pack(puzzle, caption, file, framing).typed()
    }

    /// Reads a picture file, which may be a friend's puzzle.
    pub fn open(file: Vec<u8>) -> PictureJob<Opened> {
        Self::Open(file).typed()
    }

    fn typed<T>(self) -> TypedJob<T> {
        TypedJob(self, PhantomData)
    }

    /// Whether this job is about a picture. A host gives such jobs their own worker, so that a long
    /// search does not delay them.
    pub fn is_picture(&self) -> bool {
        matches!(
            self,
            Self::Import(_) | Self::Cut(..) | Self::Thumbnail(..) | Self::Pack(..) | Self::Open(_)
        )
    }
}

#[derive(Serialize, Deserialize, derive_more::From, derive_more::TryInto)]
pub enum Answer {
    Count(Count),
    Advice(Option<(Advice, Forecast)>),
    Clue(Option<Clue>),
    NoteMistake(Option<NoteMistake>),
    RowReview(Option<RowReview>),
    Solution(Solution),
    StoredPicture(Result<StoredPicture, DecodeError>),
    Artwork(Result<Artwork, DecodeError>),
    Thumbnail(Result<Thumbnail, DecodeError>),
    File(Result<Vec<u8>, DecodeError>),
    Opened(Result<Opened, DecodeError>),
}

/// How many secrets are `left`, and how many of them are `fitting` the pegs picked so far.
#[derive(Clone, Serialize, Deserialize)]
pub struct Count {
    pub left: usize,
    pub fitting: usize,
    /// The secrets that are left. Empty if there are more than [`Self::MOST_LISTED`].
    pub listed: Vec<Pegs>,
}

impl Count {
    pub const MOST_LISTED: usize = 24;
}
