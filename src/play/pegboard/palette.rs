//! The buttons that pick colors.

use super::editor::{Device, Edit};
use crate::framework::drawing::{chips, pegs};
use crate::games::colors::{Color, PartialRow, Rules};
use crate::pc::Key;
use crate::ui::{Block, Button, Chip, Ui, icons};
use crate::words::phrase;
use std::time::Duration;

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

impl<A: Clone + 'static> Palette<A> {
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
            confirm
                .dimmed_unless(current_row.whole().is_some())
                .likeliest_if(current_row.whole().is_some()),
        ]
        .map(Button::unfocusable)
    }

    /// Gives each color its letter and its digit. A color that is not in play keeps its keys, so that
    /// the keys of the four levels mean the same in every look.
    pub fn declare_keys(&self, ui: &mut Ui<A>) {
        ui.shortcut(Key::Backspace, (self.act)(Edit::Erase));
        for &color in self.offered {
            for key in [color.letter(), color.digit()] {
                ui.shortcut(Key::Char(key), (self.act)(Edit::Pick(color, Device::Keys)));
            }
        }
    }

    fn button(&self, color: Color, face: Block<'static, A>) -> Button<'static, A> {
        Button::new(pegs::name_of(color), (self.act)(Edit::Pick(color, Device::Mouse)))
            .face(face)
            .unfocusable()
    }

    /// The colors in play from top to bottom, each beside its keys, over Erase and Confirm.
    pub fn column(&self, is_touch: bool) -> Block<'static, A> {
        let colors = self.rules.colors();
        let side = (340 / colors.len() as i32 - 12).min(47) | 1;
        let color = |&color: &Color| {
            let keys = (!is_touch).then(|| {
                Block::text(format!("{} {}", color.letter(), color.digit())).one_line().centered()
            });
            let face = Block::row([Block::chip(pegs::chip(color), side)].into_iter().chain(keys))
                .centered();
            Block::from(self.button(color, face)).grow()
        };
        let editing = self.current_row.into_iter().flat_map(|row| self.editing_buttons(row));
        Block::column(colors.iter().map(color).chain(editing.map(Block::from))).gap(2)
    }

    /// For a small display: `tools` with Erase and Confirm, over the colors in play.
    pub fn rows(&self, mut tools: Vec<Button<'static, A>>) -> [Block<'static, A>; 2] {
        let colors = self.rules.colors();
        tools.extend(self.current_row.into_iter().flat_map(|row| self.editing_buttons(row)));
        let color = |&color: &Color| self.button(color, Block::chip(pegs::chip(color), 20));
        let class = if colors.len() > 7 { "buttons palette two-rows" } else { "buttons palette" };
        [Block::buttons(tools), Block::buttons(colors.iter().map(color)).class(class)]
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
