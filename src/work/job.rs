//! The slow jobs, and their answers.

use serde::{Deserialize, Serialize};

use super::picture_job::{PictureAnswer, PictureJob};
use super::pictures::{Artwork, Fit, Thumbnail};
use super::puzzle_file::{Caption, Opened, PuzzleFile};
use crate::coaches::{Considered, Count, Effort, Finding, Question};
use crate::games::colors::coach::{Advice, Forecast, RowReview};
use crate::games::colors::logic::{Clue, NoteMistake};
use crate::games::colors::{Notes, Pegs, Transcript};
use crate::games::slide::Board;
use crate::games::slide::coach::Solution;
use crate::picture::{DecodeError, Framing, StoredPicture};

/// A host gives each kind of job a worker of its own, so that a long search delays no picture.
#[derive(Serialize, Deserialize)]
pub enum Job {
    Coach(Question),
    Picture(PictureJob),
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Coach(Finding),
    Picture(PictureAnswer),
}

/// A job whose answer is a `T`.
pub struct TypedJob<T> {
    pub job: Job,
    /// Takes the `T` out of the job's answer.
    pub open: fn(Answer) -> Option<T>,
}

/// A job that reads a picture file, and so may fail.
pub type Decoding<T> = TypedJob<Result<T, DecodeError>>;

impl Job {
    /// Counts the secrets that are left, and how many of those secrets begin with `picks`.
    pub fn count(transcript: Transcript, picks: Pegs) -> TypedJob<Count> {
        ask(Question::Count(transcript, picks))
    }

    /// The best guess that begins with these picks. There is none if no secret or no guess is left.
    pub fn advise(
        transcript: Transcript,
        picks: Pegs,
        effort: Effort,
    ) -> TypedJob<Considered<(Advice, Forecast)>> {
        ask(Question::Advise(transcript, picks, effort))
    }

    /// Explains a wrong note, or else proves a fact that the notes lack.
    pub fn clue(transcript: Transcript, notes: Notes) -> TypedJob<Option<Clue>> {
        ask(Question::Clue(transcript, notes))
    }

    /// Finds a note that is wrong or not yet proved.
    pub fn check_notes(transcript: Transcript, notes: Notes) -> TypedJob<Option<NoteMistake>> {
        ask(Question::CheckNotes(transcript, notes))
    }

    /// Reviews the last guess.
    pub fn review(transcript: Transcript, effort: Effort) -> TypedJob<Considered<RowReview>> {
        ask(Question::Review(transcript, effort))
    }

    pub fn solve(board: Board) -> TypedJob<Solution> {
        ask(Question::Solve(board))
    }

    /// Makes the game's own copy of a picture file. A page does this with decoders that it fetches.
    pub fn import(file: Vec<u8>) -> Decoding<StoredPicture> {
        decode(PictureJob::Import(file))
    }

    /// Reads only the small preview that a camera has put into a HEIC file.
    pub fn own_preview(file: Vec<u8>) -> Decoding<StoredPicture> {
        decode(PictureJob::OwnPreview(file))
    }

    /// Crops and dithers a stored picture for the board.
    pub fn cut(file: Vec<u8>, framing: Framing) -> Decoding<Artwork> {
        decode(PictureJob::Cut(file, framing))
    }

    pub fn thumbnail(file: Vec<u8>, fit: Fit) -> Decoding<Thumbnail> {
        decode(PictureJob::Thumbnail(file, fit))
    }

    /// Makes the PNG that sends a puzzle to a friend. `file` is the puzzle's stored picture.
    pub fn pack(
        puzzle: PuzzleFile,
        caption: Caption,
        file: Vec<u8>,
        framing: Framing,
    ) -> Decoding<Vec<u8>> {
        decode(PictureJob::Pack(puzzle.into(), caption, file, framing))
    }

    /// Reads a picture file, which may be a friend's puzzle.
    pub fn open(file: Vec<u8>) -> Decoding<Opened> {
        decode(PictureJob::Open(file))
    }
}

fn ask<T: TryFrom<Finding>>(question: Question) -> TypedJob<T> {
    let open = |answer| match answer {
        Answer::Coach(finding) => T::try_from(finding).ok(),
        Answer::Picture(_) => None,
    };
    TypedJob { job: Job::Coach(question), open }
}

fn decode<T: TryFrom<PictureAnswer>>(job: PictureJob) -> TypedJob<T> {
    let open = |answer| match answer {
        Answer::Picture(answer) => T::try_from(answer).ok(),
        Answer::Coach(_) => None,
    };
    TypedJob { job: Job::Picture(job), open }
}
