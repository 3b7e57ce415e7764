//! Pictures made ready to draw.

use std::rc::Rc;

use crate::games::slide::Size;
use crate::pc::bgi::{Image, PutMode};
use crate::pc::{Rect, SCREEN};
use crate::picture::{Colors, Dithered, Likeness, StoredPicture};
use crate::store::{PictureEntry, PictureSource};
use crate::ui::Canvas;
use crate::words::{Phrase, phrase};
use crate::work::{Artwork, PuzzleFile};

/// A 16-color image, with the palette that it needs.
pub struct Sprite {
    pub image: Image,
    colors: Colors,
}

impl From<Dithered> for Sprite {
    fn from(Dithered { width, indices, colors }: Dithered) -> Self {
        Self { image: Image::from_indices(width as i32, &indices), colors }
    }
}

impl Sprite {
    /// Draws one piece of the sprite in `area`. The piece is what `home` would cover if the whole
    /// sprite were drawn in `whole`.
    pub fn show_part(&self, canvas: &mut Canvas, whole: Rect, home: Rect, area: Rect) {
        canvas.set_palette(&self.colors.0);
        canvas.bgi.set_viewport(area, true);
        canvas.bgi.put_image(
            whole.top_left().shifted(-home.left, -home.top),
            &self.image,
            PutMode::Copy,
        );
        canvas.bgi.set_viewport(SCREEN, true);
    }

    /// Sets the sprite's palette, draws the sprite in the middle of `area`, and returns its place.
    /// The screen has one palette, so only one sprite at a time can have its own colors.
    pub fn show(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        canvas.set_palette(&self.colors.0);
        let place = area.centered(self.image.width(), self.image.height());
        canvas.bgi.put_image(place.top_left(), &self.image, PutMode::Copy);
        place
    }
}

/// All that Picture Slide needs of a picture.
#[derive(Clone)]
pub struct Art {
    pub entry: PictureEntry,
    /// The library's copy of the picture. A built-in picture has none.
    pub stored: Option<StoredPicture>,
    pub board: Rc<Sprite>,
    /// A small copy of the picture, in the same palette as `board`.
    pub preview: Rc<Sprite>,
    /// What was wrong with the file, if the picture has just been opened from one.
    pub flaw: Option<Flaw>,
    /// The puzzle that the file held, if the picture has just been opened from a friend's puzzle.
    pub puzzle: Option<PuzzleFile>,
    pub likeness: Likeness,
    pub occasion: Occasion,
}

/// Why a picture is being handed to the puzzle.
#[derive(Clone, Copy)]
pub enum Occasion {
    /// The picture is to be played as any other would be.
    Usual,
    /// The player has just added the picture, and has yet to see its crop and its size.
    Added,
    /// The player has asked for a game of another size on the picture.
    Sized(Size),
    /// The player has asked for a child's game on the picture, and perhaps for a size.
    ForChild(Option<Size>),
}

#[derive(Clone, Copy)]
pub enum Flaw {
    CutShort,
    /// The file was a puzzle from an earlier release, but another program has dropped its deal.
    AlteredPuzzle,
}

impl Flaw {
    pub fn explanation(self) -> Phrase {
        match self {
            Self::CutShort => phrase!("cut-short"),
            Self::AlteredPuzzle => phrase!("altered-puzzle"),
        }
    }
}

impl Art {
    pub fn new(entry: PictureEntry, stored: Option<StoredPicture>, artwork: Artwork) -> Self {
        let Artwork { board, preview, likeness } = artwork;
        let [board, preview] = [board, preview].map(|dithered| Rc::new(dithered.into()));
        Self {
            entry,
            stored,
            board,
            preview,
            flaw: None,
            puzzle: None,
            likeness,
            occasion: Occasion::Usual,
        }
    }

    /// This art as the picture of a friend's puzzle. A copy of a built-in picture gives way to that
    /// picture itself, which then gets the stars and is not added to the grid a second time.
    #[must_use]
    pub fn of_puzzle(self, puzzle: PuzzleFile) -> Self {
        let size = puzzle.board.size();
        let built_in = self.likeness.built_in(size.width(), size.height());
        let art = built_in.and_then(|picture| Self::if_built_in(&picture.into())).unwrap_or(self);
        Self { puzzle: Some(puzzle), ..art }
    }

    /// The art of a built-in picture, which can be made at once. `None` for any other picture, and
    /// for one that a page has yet to fetch.
    pub fn if_built_in(entry: &PictureEntry) -> Option<Self> {
        let PictureSource::BuiltIn(picture) = entry.source else { return None };
        Some(Self::new(entry.clone(), None, Artwork::of(&picture.photo()?, entry.framing)))
    }
}

/// What a picture is called on screen.
pub fn title_of(entry: &PictureEntry) -> Phrase {
    match entry.source {
        PictureSource::BuiltIn(picture) => phrase!("built-in-picture", picture = picture.name()),
        _ if entry.name.is_empty() => phrase!("recovered-picture"),
        PictureSource::Kept(_) | PictureSource::Loose(_) => Phrase::Verbatim(entry.name.clone()),
    }
}
