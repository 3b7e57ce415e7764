//! The riddle book, and the measure by which its riddles were chosen.

use std::collections::BTreeSet;

use selectcolors::games::colors::logic::{Argument, Reasoner, Step, Technique};
use selectcolors::games::colors::{Pegs, Row};
use selectcolors::games::riddle::book::{BookRiddle, CHAPTER_LENGTH};
use selectcolors::games::riddle::{Grade, Riddle, RiddleSeed};

/// How many riddles of each difficulty were looked at.
const CANDIDATES: u32 = 3000;
/// Each riddle of the book was chosen from this many, which are about equally demanding.
const SHORTLIST: usize = 20;

/// What solving a riddle is like.
struct Profile {
    seed: RiddleSeed,
    secret: Pegs,
    rows: Vec<Row>,
    steps: Vec<Step>,
}

impl Profile {
    fn of(seed: RiddleSeed) -> Self {
        let riddle = Riddle::from(seed);
        let steps = Reasoner::new(riddle.transcript()).unwrap().steps().collect();
        let rows = riddle.transcript().rows.clone();
        Self { seed, rows, secret: riddle.transcript().possible_secrets()[0], steps }
    }

    /// The positions of the steps that need the chapter's technique. In the first chapter every step
    /// reads one row, so there a row with nothing right, which needs no thought, is not counted.
    fn uses(&self) -> Vec<usize> {
        let is_use = |step: &Step| match step.technique() {
            Technique::Row if self.rows[step.rows[0]].feedback.exact == 0 => false,
            technique => technique == self.seed.grade.technique(),
        };
        (0..self.steps.len()).filter(|&position| is_use(&self.steps[position])).collect()
    }

    /// The measure: how often the technique is needed, how late it is first needed, and then how
    /// many rows the whole solution reads.
    fn demand(&self) -> (usize, usize, usize) {
        let uses = self.uses();
        let rows_read = self.steps.iter().map(|step| step.rows.len()).sum();
        (uses.len(), uses.first().copied().unwrap_or(0), rows_read)
    }

    /// A letter for the kind of each step. Two riddles with the same letters feel alike.
    fn shape(&self) -> String {
        let letter = |step: &Step| match &step.argument {
            Argument::CountIsMet => 'm',
            Argument::CountNeedsAll => 'n',
            Argument::NoChange => 't',
            Argument::Gain { spare: 0, .. } => 'g',
            Argument::Gain { .. } => 'h',
            Argument::Sum { is_most: true, is_just_enough: true, .. } => 's',
            Argument::Sum { is_most: true, .. } => 'u',
            Argument::Sum { .. } => 'l',
            Argument::Suppose { chain, .. } => char::from(b'0' + chain.len() as u8),
            other => panic!("a riddle has no step like {other:?}"),
        };
        self.steps.iter().map(letter).collect()
    }

    /// How many steps are of another kind than the other riddle's step at the same position.
    fn distance(&self, other: &Self) -> usize {
        let (own, others) = (self.shape(), other.shape());
        let alike = own.chars().zip(others.chars()).filter(|(own, other)| own == other).count();
        if self.secret == other.secret { 0 } else { own.len().max(others.len()) - alike }
    }
}

/// Sorts the candidates by their demand, and takes twelve at even distances from the least to the
/// most demanding. Of each shortlist, it takes the riddle that is least like those before it.
fn choose(grade: Grade) -> Vec<u32> {
    let profiles = (0..CANDIDATES).map(|number| Profile::of(RiddleSeed { grade, number }));
    let mut profiles: Vec<Profile> =
        profiles.filter(|profile| !profile.uses().is_empty()).collect();
    profiles.sort_by_cached_key(Profile::demand);
    // Most riddles need their technique only once. Keeping as many of each count gives a steady rise.
    let groups = profiles.chunk_by(|a, b| a.uses().len() == b.uses().len());
    let groups: Vec<&[Profile]> = groups.filter(|group| group.len() >= 3 * SHORTLIST).collect();
    let mut chosen: Vec<&Profile> = Vec::new();
    for slot in 0..CHAPTER_LENGTH {
        let along = slot * groups.len();
        let group = groups[along / CHAPTER_LENGTH];
        let start = along % CHAPTER_LENGTH * (group.len() - SHORTLIST) / CHAPTER_LENGTH;
        let novelty = |profile: &&Profile| chosen.iter().map(|other| profile.distance(other)).min();
        chosen.extend(group[start..start + SHORTLIST].iter().rev().max_by_key(novelty));
    }
    chosen.iter().map(|profile| profile.seed.number).collect()
}

#[test]
#[ignore = "deals 12,000 riddles, which takes minutes"]
fn the_book_holds_the_riddles_that_the_measure_chooses() {
    let numbers = |grade| BookRiddle::chapter(grade).map(|riddle| riddle.seed().number).collect();
    assert_eq!(Grade::ALL.map(choose), Grade::ALL.map::<_, Vec<u32>>(numbers));
}

#[test]
fn each_chapter_begins_gently_and_asks_more_of_its_technique_and_no_harder() {
    for grade in Grade::ALL {
        let chapter: Vec<Profile> =
            BookRiddle::chapter(grade).map(|riddle| Profile::of(riddle.seed())).collect();
        for profile in &chapter {
            assert_eq!(profile.steps.iter().map(Step::technique).max(), Some(grade.technique()));
        }
        let demands: Vec<_> = chapter.iter().map(Profile::demand).collect();
        assert!(demands.is_sorted() && demands[0].0 < demands[CHAPTER_LENGTH - 1].0, "{demands:?}");
        let (uses, first_use, _) = demands[0];
        // The first chapter begins with rows that have nothing right, which are not counted as uses.
        assert!(uses == 1 && (first_use <= 2 || grade == Grade::Easy), "{grade:?}: {demands:?}");
        let shapes: BTreeSet<String> = chapter.iter().map(Profile::shape).collect();
        let secrets: BTreeSet<String> =
            chapter.iter().map(|profile| profile.secret.to_string()).collect();
        assert_eq!((shapes.len(), secrets.len()), (CHAPTER_LENGTH, CHAPTER_LENGTH), "{grade:?}");
    }
}
