//! A solved puzzle on its way to a friend, as a picture file.

use crate::framework::pictures::{Art, decode};
use crate::framework::runtime::Context;
use crate::games::slide::Puzzle;
use crate::games::{Reason, Run};
use crate::pc::font::Face;
use crate::store::PictureSource;
use crate::words::phrase;
use crate::work::{Caption, Job, Lettering, PuzzleFile};

pub fn send(run: &Run<Puzzle>, art: &Art, context: &mut Context) {
    let puzzle = &run.round;
    let picture = &art.entry;
    let file = match (&picture.source, &art.stored) {
        (PictureSource::BuiltIn(built_in), _) => built_in.file().unwrap_or_default().to_vec(),
        (_, stored) => stored
            .as_ref()
            .map(|stored| stored.file_for(picture.framing).to_vec())
            .unwrap_or_default(),
    };
    let blockers = run.blockers();
    let contents = PuzzleFile {
        board: puzzle.start(),
        moves: if blockers.has(Reason::Shown) { 0 } else { puzzle.moves() },
        seconds: puzzle.elapsed().as_secs() as u32,
        assisted: blockers.is_assisted(),
        gentle_seed: blockers
            .has(Reason::Gentle)
            .then(|| puzzle.shuffle.map_or(0, |shuffle| shuffle.seed)),
    };
    let job = Job::pack(contents, caption(context), file, picture.framing);
    context.detach(
        async move |host| decode(job, host).await,
        |packed, context| match packed {
            Ok(png) => give_file(png, context),
            Err(cause) => context.apologize(vec![phrase!("cannot-send", cause)]),
        },
    );
}

/// The lettering of a sent puzzle. The messages have their own line breaks, so only the site's
/// address is wrapped here.
fn caption(context: &Context) -> Caption {
    let lettering = |text: &str, size: i32| -> Lettering {
        let glyphs =
            |line: &str| line.chars().map(|letter| Face::Clear.glyph(letter, size)).collect();
        text.lines().map(glyphs).collect()
    };
    let site = context.state.site.trim_start_matches("https://").trim_end_matches('/');
    let address = lettering(site, 1).concat();
    let mut advice = lettering(&context.say(phrase!("puzzle-card-advice")), 1);
    advice.extend(address.chunks(Caption::COLUMNS).map(Vec::from));
    Caption {
        title: lettering("Selectcolors", 2),
        challenge: lettering(&context.say(phrase!("puzzle-card-challenge")), 2),
        advice,
        spare_tile: lettering(&context.say(phrase!("puzzle-card-spare-tile")), 1),
    }
}

fn give_file(png: Vec<u8>, context: &mut Context) {
    let stem = format!("exports/puzzle-{}", context.clock.today);
    let message = context.say(phrase!("puzzle-message", site = context.state.site.as_str()));
    context.give_file(
        stem,
        "png",
        Some(message),
        move |_| Ok(png.clone()),
        |outcome, context| match outcome {
            Ok(path) => {
                context.present_file(phrase!("send-puzzle"), path, phrase!("send-explained"))
            }
            Err(failure) => context.apologize(vec![failure]),
        },
    );
}
