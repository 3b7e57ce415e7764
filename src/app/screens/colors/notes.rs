//! The player's notes: a column for each place, as on the board, and a row for each color.

use super::action::Action;
use super::corner::CORNER;
use super::hints::HintKind;
use crate::app::drawing::pegs;
use crate::games::colors::clues::Fact;
use crate::games::colors::{Color, Mark, Notes, Rules};
use crate::pc::ega::*;
use crate::pc::{Point, Rect};
use crate::ui::{Canvas, Ink, Role, Ui, icons};
use crate::words::phrase;

const GRID: Rect = Rect::new(445, 323, 568, 456);
const MARGIN: Rect = Rect::new(570, 312, 627, 455);

fn cell(rules: Rules, place: usize, color: Color) -> Rect {
    let across = GRID.width() / rules.pegs() as i32;
    let down = (GRID.height() / rules.colors().len() as i32).min(30);
    GRID.row(color.index() as i32 * down, down - 1).column(place as i32 * across, across - 2)
}

fn cells(rules: Rules) -> impl Iterator<Item = (usize, Color)> {
    rules.colors().iter().flat_map(move |&color| (0..rules.pegs()).map(move |place| (place, color)))
}

/// Crosses off the blank cells that a drag has passed over.
pub fn sweep(notes: &mut Notes, rules: Rules, from: Point, to: Point) {
    let steps = from.reach(to).max(1);
    let path: Vec<_> = (0..=steps)
        .map(|step| from.shifted((to.x - from.x) * step / steps, (to.y - from.y) * step / steps))
        .collect();
    for (place, color) in cells(rules) {
        let area = cell(rules, place, color);
        let is_entered = !area.contains(from) && path.iter().any(|&point| area.contains(point));
        if is_entered && notes.mark(place, color) == Mark::Blank {
            notes.set(place, color, Mark::CrossedOff);
        }
    }
}

/// `subject` is the fact that the coach is speaking of.
pub fn draw(ui: &mut Ui<Action>, rules: Rules, notes: &Notes, subject: Option<Fact>) {
    ui.panel(CORNER);
    ui.guide.closeup = Some((ui.say(phrase!("notes-button")), CORNER));
    ui.paragraph(MARGIN, phrase!("notes"), Ink::centered(BLUE));
    ui.paragraph(
        Rect { top: MARGIN.top + 40, ..MARGIN },
        phrase!("notes-legend"),
        Ink::centered(BLACK),
    );
    for place in 0..rules.pegs() {
        ui.label(
            cell(rules, place, Color::Red).row(-13, 12),
            (place + 1).to_string(),
            Ink::centered(BLACK),
        );
    }
    for (place, color) in cells(rules) {
        let area = cell(rules, place, color);
        let mark = notes.mark(place, color);
        draw_cell(ui, area, color, mark);
        let name = ui.say(phrase!("note-cell", place = place + 1, color = pegs::name_of(color)));
        if mark != Mark::Blank {
            ui.describe(
                area,
                phrase!("spoken-note", note = name.as_str(), ringed = mark == Mark::Ringed),
            );
        }
        ui.region(area, name, Action::Note(place, color)).cell();
    }
    if let Some(Fact { place, color, .. }) = subject {
        let area = cell(rules, place, color);
        for (ring, color) in [(0, BLACK), (1, YELLOW), (2, YELLOW), (3, BLACK)] {
            ui.outline(area.inset(-ring), color);
        }
    }
    let name = ui.say(phrase!("check-my-notes"));
    let button = ui.button(
        MARGIN.row(MARGIN.height() - 28, 28),
        phrase!("check"),
        Action::Ask(HintKind::Check),
    );
    button.play_key('M').role(Role::Plain);
    button.guide.name = name.clone();
    button.guide.caption = name;
}

fn draw_cell(canvas: &mut Canvas, area: Rect, color: Color, mark: Mark) {
    match mark {
        Mark::Blank => pegs::peg(canvas, area, color),
        Mark::CrossedOff => {
            pegs::hole(canvas, area);
            canvas.stamp(area, icons::SMALL_CROSS, DARK_GRAY);
        }
        // A ring round Yellow's stroke would be a "no" sign, so the shape makes way for a tick.
        Mark::Ringed => {
            let paint = pegs::paint(color);
            canvas.fill(area, paint.body);
            canvas.stamp(area, icons::TICK, paint.ink);
            canvas.outline(area, BLACK);
            canvas.outline(area.inset(1), paint.ink);
        }
    }
}
