//! The buttons that pick colors.

use std::time::Duration;

use super::editor::{Device, Edit};
use crate::framework::drawing::chips;
use crate::framework::drawing::pegs;
use crate::framework::drawing::pegs::Paint;
use crate::games::colors::{Color, PartialRow, Rules};
use crate::pc::bgi::FillPattern;
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::ui::icons;
use crate::ui::{Block, Button, Chip, Ink, Ui};
use crate::words::phrase;

pub const PANEL: Rect = Rect::new(8, 92, 215, 460);
pub const BUTTONS: Rect = Rect::new(24, 125, 199, 452);
/// How long the word "Click" stays on a button.
const CLICK_TIME: Duration = Duration::from_millis(350);
/// Thin black lines across a color that the level's secret cannot have.
const HATCH: FillPattern = FillPattern([0xFE, 0xFD, 0xFB, 0xF7, 0xEF, 0xDF, 0xBF, 0x7F]);

const FADED: FillPattern = FillPattern([0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55]);

pub struct Palette<A> {
    pub rules: Rules,
    pub offered: &'static [Color],
    /// The one device that picks; with `None`, both do.
    pub device: Option<Device>,
    pub last_click: Option<(Color, Duration)>,
    /// The row, if it can be edited.
    pub current_row: Option<PartialRow>,
    /// Whether the buttons work. Once the round is over, they are faded.
    pub is_live: bool,
    pub act: fn(Edit) -> A,
}

impl<A: Clone> Palette<A> {
    /// The palette for a row that can be edited until it is confirmed.
    pub fn editing(rules: Rules, current_row: PartialRow, act: fn(Edit) -> A) -> Self {
        Self {
            rules,
            offered: rules.colors(),
            device: None,
            last_click: None,
            current_row: Some(current_row),
            is_live: true,
            act,
        }
    }

    fn editing_buttons(&self, current_row: PartialRow) -> [Button<'static, A>; 2] {
        let erase = Button::new(phrase!("erase"), (self.act)(Edit::Erase)).key(Key::Delete);
        let confirm = Button::new(phrase!("confirm"), (self.act)(Edit::Confirm)).key(Key::Enter);
        [
            erase.dimmed_unless(!current_row.is_empty()),
            confirm.dimmed_unless(current_row.whole().is_some()),
        ]
        .map(Button::unfocusable)
    }

    /// For a small display: the places of a row that can be edited, `tools`, and the colors.
    pub fn blocks(
        &self,
        mut tools: Vec<Button<'static, A>>,
        is_masked: bool,
    ) -> Vec<Block<'static, A>> {
        let mut blocks = Vec::new();
        if let Some(current_row) = self.current_row {
            let place = |place: usize| {
                let face = Block::chip(place_chip(current_row, place, is_masked), 20);
                Button::new(phrase!("place", place = place + 1), (self.act)(Edit::Place(place)))
                    .face(face)
                    .latched_if(current_row.cursor() == Some(place))
            };
            blocks.push(
                Block::buttons((0..current_row.pegs().len()).map(place)).class("buttons places"),
            );
            tools.extend(self.editing_buttons(current_row));
        }
        let color = |&color: &Color| {
            let face = Block::chip(Chip { face: None, ..pegs::chip(color) }, 20);
            let button =
                Button::new(pegs::name_of(color), (self.act)(Edit::Pick(color, Device::Mouse)));
            Block::from(button.face(face).painted(pegs::paint(color).body))
                .class(if self.rules.colors().contains(&color) { "" } else { "hatched" })
        };
        blocks.push(Block::buttons(tools));
        blocks.push(Block::row(self.offered.iter().map(color)).class(if self.offered.len() > 7 {
            "buttons palette two-rows"
        } else {
            "buttons palette"
        }));
        blocks
    }

    pub fn draw(&self, ui: &mut Ui<A>) {
        let Self { rules, offered, device, last_click, act, .. } = *self;
        ui.panel(PANEL);
        let ink = Ink::centered(ui.theme().text);
        ui.label(PANEL.inset(2).row(6, 18), phrase!("choose-color-from"), ink);
        let mut room = BUTTONS;
        if self.is_live {
            ui.shortcut(Key::Backspace, act(Edit::Erase));
        }
        if let Some(current_row) = self.current_row {
            room.bottom -= 32;
            if self.is_live {
                ui.lay_out(
                    BUTTONS.row(BUTTONS.height() - 30, 30),
                    &Block::buttons(self.editing_buttons(current_row)).gap(4),
                    LIGHT_GRAY,
                );
            }
        }
        // Seven buttons come out at the classic 46 pixels apart.
        let pitch = (room.height() / offered.len() as i32).min(82);
        for (place, &color) in (0..).zip(offered) {
            let area = room.row(pitch * place, pitch - (pitch / 7).min(6));
            let Paint { body, highlight, ink } = pegs::paint(color);
            if !self.is_live {
                ui.fill_pattern(area, FADED, body);
                ui.outline(area, DARK_GRAY);
                continue;
            }
            let is_sunk = device != Some(Device::Keys) && ui.is_hovered(area);
            let inside = area.inset(4).shifted(is_sunk.into(), is_sunk.into());
            let letter_box = inside.column(0, 26).centered(26, 18);
            let name_box = inside.centered(96, 18);

            let pattern = if rules.colors().contains(&color) { FillPattern::SOLID } else { HATCH };
            ui.fill_pattern(area, pattern, body);
            ui.fill(name_box, body);
            ui.outline(area, BLACK);
            let shade = if ink == BLACK { DARK_GRAY } else { BLACK };
            let (upper, lower) = if is_sunk { (shade, highlight) } else { (highlight, shade) };
            for ring in 1..=2 {
                ui.edges(area.inset(ring), upper, lower);
            }

            if ui.scene.shows_shapes {
                let shape_box =
                    inside.column(inside.width() - 30, 28).centered(26, inside.height().min(26));
                ui.fill(shape_box, body);
                pegs::shape_on(ui, shape_box, color);
            }
            if device == Some(Device::Keys) || (device.is_none() && !ui.is_touch()) {
                let digit_box = inside.column(25, 10).centered(10, 18);
                ui.fill(Rect { right: digit_box.right, ..letter_box.centered(22, 18) }, body);
                ui.label(digit_box, color.digit().to_string(), Ink::centered(ink));
                ui.label(
                    letter_box.shifted(1, 1),
                    color.letter().to_string(),
                    Ink::centered(ink).size(2),
                );
            }
            let name = ui.say(pegs::name_of(color));
            match last_click
                .filter(|&(clicked, then)| clicked == color && ui.scene.now < then + CLICK_TIME)
            {
                Some((_, then)) => {
                    ui.redraw_at(then + CLICK_TIME);
                    ui.label(name_box, phrase!("click"), Ink::centered(ink).size(2));
                }
                None => _ = ui.label(name_box, name.as_str(), Ink::centered(ink)),
            }

            ui.region(area, name, act(Edit::Pick(color, Device::Mouse)));
            for key in [color.letter(), color.digit()] {
                ui.shortcut(Key::Char(key), act(Edit::Pick(color, Device::Keys)));
            }
        }
    }
}

/// The look of one place in the row that is being filled.
pub fn place_chip(current_row: PartialRow, place: usize, is_masked: bool) -> Chip {
    match current_row.pegs()[place] {
        Some(_) if is_masked => chips::covered(),
        Some(color) if current_row.is_held(place) => {
            Chip { icon: Some(icons::LOCK), ..pegs::chip(color) }
        }
        Some(color) => pegs::chip(color),
        None => chips::hole(),
    }
}
