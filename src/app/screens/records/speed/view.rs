//! Puts the Speed page together: the sizes, the bests, the chart, the stages and the solves.

use super::figures::stage_times;
use super::{Command, ROWS, SpeedPage};
use crate::app::screens::records::Action;
use crate::framework::CARD_PICTURE;
use crate::framework::drawing::empty;
use crate::framework::wording::{date_of, reading};
use crate::games::solves::{SolveLog, Time};
use crate::pc::ega::*;
use crate::pc::{Key, PaletteIndex};
use crate::play::speed::{self, Speed, splits};
use crate::session::GameKind;
use crate::ui::{Block, Button, Columns, ListItem, Tone};
use crate::words::{Phrase, phrase};

/// The sizes get buttons in groups of this many.
const SIZE_BUTTONS: usize = 4;
/// The colors of the stages' bars. A board with more stages than these leaves no room for bars.
const BAR_COLORS: [PaletteIndex; 4] = [LIGHT_RED, YELLOW, LIGHT_GREEN, LIGHT_CYAN];
const CHART_HEIGHT: i32 = 76;
const CHART_WIDTH: i32 = 596;
const COMPACT_CHART_WIDTH: i32 = 260;

fn button(caption: impl Into<Phrase>, command: Command) -> Button<'static, Action> {
    Button::new(caption, Action::Speed(command)).unfocusable()
}

impl SpeedPage {
    pub fn body(&self, is_compact: bool) -> Vec<Block<'_, Action>> {
        let tables = Block::row([self.stages().width(216), self.solves(is_compact)]);
        vec![
            self.size_buttons(),
            self.bests(),
            self.chart(is_compact),
            tables.gap(8).grow().class("solve-tables"),
        ]
    }

    pub fn buttons(&self) -> Vec<Button<'static, Action>> {
        let (number, selected) = self.solve_in(self.list.selected());
        let verb =
            if self.is_struck(selected) { phrase!("restore-solve") } else { phrase!("strike-out") };
        // On a small display the selected row may be out of view, so the button names the solve.
        let caption =
            phrase!("with-solve-number", verb = verb.clone(), number = number.to_string());
        vec![
            button(verb, Command::ToggleStruck).captioned(caption).key(Key::Delete),
            button(phrase!("export-times"), Command::Export).play_key('E'),
        ]
    }

    fn size_buttons(&self) -> Block<'static, Action> {
        let place = self.sizes.iter().position(|&size| size == self.size).unwrap_or(0);
        let first = place / SIZE_BUTTONS * SIZE_BUTTONS;
        let group = self.sizes[first..].iter().take(SIZE_BUTTONS).map(|&size| {
            button(size.to_string(), Command::Show(size)).latched_if(size == self.size)
        });
        let next = *self.sizes.get(first + SIZE_BUTTONS).unwrap_or(&self.sizes[0]);
        let others = (self.sizes.len() > SIZE_BUTTONS)
            .then(|| button(phrase!("other-sizes"), Command::Show(next)));
        let buttons = group.chain(others).map(|button| Block::from(button).width(116));
        Block::row(buttons).gap(4).height(24).class("buttons tabs")
    }

    /// The size that S shows next.
    pub fn next_size(&self) -> Command {
        let later = self.sizes.iter().skip_while(|&&size| size != self.size).nth(1);
        Command::Show(*later.unwrap_or(&self.sizes[0]))
    }

    fn bests(&self) -> Block<'static, Action> {
        let best = |(count, time): (usize, Option<Time>)| {
            let name = Block::text(phrase!("best-of", count)).centered();
            let time = Block::text(reading(time)).tone(Tone::Accent).centered();
            Block::column([name, time]).gap(0).on(BLUE)
        };
        let bests = SolveLog::AVERAGES.into_iter().zip(self.figures.bests).map(best);
        Block::row(bests).gap(4).height(36).class("bests")
    }

    fn chart(&self, is_compact: bool) -> Block<'_, Action> {
        let chart = &self.figures.chart;
        let marked = self.figures.place_of(self.selected().solve);
        let width = if is_compact { COMPACT_CHART_WIDTH } else { CHART_WIDTH };
        let figure = Block::figure(width, CHART_HEIGHT, move |canvas, area| {
            chart.draw(canvas, area, marked)
        });
        let legend = phrase!(
            "chart-legend",
            count = self.figures.count(),
            span = chart.span,
            line = chart.has_line()
        );
        Block::column([figure, Block::text(legend).tone(Tone::Faint).centered()])
            .gap(0)
            .class("long-chart")
    }

    /// The average of each stage, beside the selected solve's own time for that stage.
    fn stages(&self) -> Block<'static, Action> {
        let (number, selected) = self.solve_in(self.list.selected());
        let columns = Columns::default()
            .text(phrase!("stage-heading"), 7)
            .figures(phrase!("average-heading"), 9)
            .figures(format!("#{number}"), 9);
        let own = stage_times(selected, self.size);
        let has_bars = self.figures.stages.len() <= BAR_COLORS.len();
        let means = self.figures.stages.iter().filter_map(|mean| mean.and_then(Time::hundredths));
        let longest = means.max().unwrap_or(0);
        let row = |(stage, &mean): (usize, &Option<Time>)| {
            let own = own.map(|times| Time::Hundredths(times[stage]));
            let cells =
                [splits::stage_name(self.size, stage), reading(mean).into(), reading(own).into()];
            let row = columns.row(cells, Tone::Plain);
            let Some(time) = mean.and_then(Time::hundredths).filter(|_| has_bars) else {
                return row;
            };
            let bar = Block::meter(time as f32 / longest.max(1) as f32, BAR_COLORS[stage], None);
            Block::column([row, bar.height(8)]).gap(2).height(34).class("stage-bar")
        };
        let rows = self.figures.stages.iter().enumerate().map(row);
        Block::column([columns.heading()].into_iter().chain(rows).chain([Block::space()]))
            .gap(0)
            .card()
            .class("stage-times")
    }

    fn solves(&self, is_compact: bool) -> Block<'_, Action> {
        let columns = Columns::default()
            .text("#".to_owned(), 6)
            .figures(phrase!("time"), 10)
            .figures(phrase!("average-of", count = 5), 8)
            .figures(phrase!("moves-short"), 6)
            .figures(phrase!("date"), 11)
            .minor();
        let count = self.list.count();
        let heading =
            if is_compact { columns.heading() } else { columns.heading_of_list(count > ROWS) };
        let action = |movement| Action::Speed(Command::Move(movement));
        let rows = Block::list(self.list, action, move |row| self.item(&columns, row));
        Block::column([heading, rows]).gap(0).class("solves")
    }

    fn item(&self, columns: &Columns, row: usize) -> ListItem<'static, Action> {
        let (number, past) = self.solve_in(row);
        let (solve, is_struck) = (past.solve, self.is_struck(past));
        let time = reading(Some(solve.time));
        let name = phrase!(
            "solve-name",
            number = number.to_string(),
            time = time.as_str(),
            struck = is_struck
        );
        let average = if is_struck {
            phrase!("struck")
        } else {
            reading(self.figures.average_at(solve)).into()
        };
        let moves = solve.time.hundredths().map_or("-".to_owned(), |_| solve.moves.to_string());
        let tone = if is_struck {
            Tone::Faint
        } else if solve.is_fresh && Some(solve.time) == self.figures.bests[0] {
            Tone::Good
        } else {
            Tone::Plain
        };
        let cells =
            [number.to_string().into(), time.into(), average, moves.into(), date_of(past.date)];
        let face = columns.row(cells, tone);
        ListItem {
            name: Some(name),
            face: if is_struck { face.class("table-row struck") } else { face },
        }
    }
}

/// Stands in for the page until there is a solve.
pub fn invitation() -> Block<'static, Action> {
    let play = Button::new(phrase!("play-speed"), Action::Play(Speed.name()));
    let words = Block::text(phrase!("speed-invitation")).centered();
    let offer = Block::column([words, play.unfocusable().likeliest_if(true).into()]);
    let picture = Block::figure(CARD_PICTURE.width(), CARD_PICTURE.height(), speed::picture);
    let offer = Block::row([picture, offer.gap(12).width(280)]).gap(24).centered();
    Block::column([empty::block(phrase!("no-times-yet")), offer.grow().class("stacks speed-offer")])
        .grow()
}
