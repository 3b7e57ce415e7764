//! Lays blocks out in the frame.

use super::block::{AnyBlock, Audience, Block, Chip, Form, Kind, Text};
use crate::pc::bgi::Justify;
use crate::pc::ega::*;
use crate::pc::font::{CELL, LINE_HEIGHT};
use crate::pc::{PaletteIndex, Rect};
use crate::ui::{AnyUi, Canvas, Ink, Relief, Ui};

const BUTTON_HEIGHT: i32 = 30;
/// The space between a block's border and its contents.
const PADDING: i32 = 8;

fn shown<'b, 'a>(blocks: &'b [AnyBlock<'a>]) -> Vec<&'b AnyBlock<'a>> {
    blocks.iter().filter(|block| block.audience != Audience::Compact).collect()
}

/// The width of each block in a row. Fixed widths shrink only if they cannot all fit.
fn widths(blocks: &[&AnyBlock], width: i32, gap: i32) -> Vec<i32> {
    let room = width - gap * (blocks.len() as i32 - 1);
    let fixed: i32 = blocks.iter().filter_map(|block| block.width).sum();
    let mut spare = (room - fixed).max(0);
    let flexible = blocks.iter().filter(|block| block.width.is_none());
    let mut weights: i32 = flexible.map(|block| block.weight).sum();
    let width_of = |block: &&AnyBlock| match block.width {
        Some(own) if fixed > room => own * room / fixed,
        Some(own) => own,
        None => {
            let share = spare * block.weight / weights;
            spare -= share;
            weights -= block.weight;
            share
        }
    };
    blocks.iter().map(width_of).collect()
}

impl<A> Ui<'_, '_, A> {
    /// Draws a block in `area`, which is already filled with `background`.
    pub fn lay_out(&mut self, area: Rect, block: &Block<A>, background: PaletteIndex) {
        self.any.lay_out(area, &block.any, background);
    }

    /// The height that a block needs at this width.
    pub fn height_of(&self, block: &Block<A>, width: i32) -> i32 {
        self.any.height_of(&block.any, width)
    }
}

impl AnyUi<'_, '_> {
    pub fn lay_out(&mut self, mut area: Rect, block: &AnyBlock, background: PaletteIndex) {
        if let Some(color) = block.background {
            self.fill(area, color);
        }
        let background = block.background.unwrap_or(background);
        if block.has_border {
            if block.is_card {
                self.card(area, background);
            } else {
                self.outline(area, DARK_GRAY);
            }
            area = area.inset(PADDING);
        }
        match &block.kind {
            Kind::Text(text) => self.set_text(area, text, block.justify, background),
            Kind::Chip(chip) => {
                let side = area.width().min(area.height()).min(block.height.unwrap_or(i32::MAX));
                self.chip(area.centered(side, side), chip);
            }
            Kind::Figure(draw) => {
                let size = |own: Option<i32>, room: i32| own.map_or(room, |own| own.min(room));
                draw(
                    self,
                    area.centered(
                        size(block.width, area.width()),
                        size(block.height, area.height()),
                    ),
                );
            }
            Kind::Meter { fraction, color, label } => {
                let bar = area.centered(area.width(), area.height().min(18));
                self.fill(bar.column(0, (bar.width() as f32 * fraction).ceil() as i32), *color);
                if let Some(label) = label {
                    self.label(bar.padded(3, 0), label, Ink::left(WHITE));
                }
            }
            Kind::Button(button) => _ = self.place_on(area, button, background),
            Kind::Row(blocks) => self.lay_out_row(area, &shown(blocks), block, background),
            Kind::Column(blocks) => {
                self.lay_out_column(area, &shown(blocks), block.gap, background)
            }
            Kind::List { list, action, items } => {
                self.list(area, list, action, |ui, number, cell| {
                    let mut name = None;
                    items(number, &mut |item_name, face| {
                        let is_selected = item_name.is_some() && number == list.selected();
                        let background =
                            if is_selected { ui.theme().selection } else { background };
                        ui.fill(cell, background);
                        ui.lay_out(cell.padded(6, 1), &face, background);
                        name = item_name.map(|name| ui.say(name));
                    });
                    name
                })
            }
            Kind::FramePart(_) | Kind::Status(_) | Kind::Field => {}
        }
        if let Some(words) = &block.spoken {
            self.describe(area, words);
        }
    }

    fn height_of(&self, block: &AnyBlock, width: i32) -> i32 {
        let padding = if block.has_border { 2 * PADDING } else { 0 };
        let width = width - padding;
        let natural = || match &block.kind {
            Kind::Text(text) if text.size > 1 => CELL * text.size + 10,
            Kind::Text(text) if text.is_one_line || text.is_caption => LINE_HEIGHT,
            Kind::Text(text) => self.paragraph_height(&text.phrase, width).max(LINE_HEIGHT),
            Kind::Button(button) => match &button.face {
                Some(face) => {
                    self.height_of(face, width - 2 * button.margin().0) + 2 * button.margin().1
                }
                None => BUTTON_HEIGHT,
            },
            Kind::Row(blocks) => {
                let blocks = shown(blocks);
                let widths = widths(&blocks, width, block.gap);
                blocks
                    .iter()
                    .zip(widths)
                    .map(|(block, width)| self.height_of(block, width))
                    .max()
                    .unwrap_or(0)
            }
            Kind::Column(blocks) => {
                let heights =
                    shown(blocks).into_iter().map(|inner| self.height_of(inner, width) + block.gap);
                (heights.sum::<i32>() - block.gap).max(0)
            }
            Kind::Meter { .. } => LINE_HEIGHT,
            Kind::Chip(_)
            | Kind::Figure(_)
            | Kind::List { .. }
            | Kind::FramePart(_)
            | Kind::Status(_)
            | Kind::Field => 0,
        };
        block.height.unwrap_or_else(|| natural() + padding)
    }

    fn lay_out_row(
        &mut self,
        area: Rect,
        blocks: &[&AnyBlock],
        row: &AnyBlock,
        background: PaletteIndex,
    ) {
        let widths = widths(blocks, area.width(), row.gap);
        let used = widths.iter().map(|width| width + row.gap).sum::<i32>() - row.gap;
        let mut offset = row.justify.lead(area.width() - used);
        for (block, width) in blocks.iter().zip(widths) {
            self.lay_out(area.column(offset, width), block, background);
            offset += width + row.gap;
        }
    }

    fn lay_out_column(
        &mut self,
        area: Rect,
        blocks: &[&AnyBlock],
        gap: i32,
        background: PaletteIndex,
    ) {
        let heights: Vec<i32> =
            blocks.iter().map(|block| self.height_of(block, area.width())).collect();
        let mut spare =
            area.height() - heights.iter().map(|height| height + gap).sum::<i32>() + gap;
        let mut growers = blocks.iter().filter(|block| block.grows).count() as i32;
        let mut offset = if growers == 0 { spare.max(0) / 2 } else { 0 };
        for (block, mut height) in blocks.iter().zip(heights) {
            if block.grows {
                height += spare / growers;
                spare -= spare / growers;
                growers -= 1;
            }
            // A block that does not fit gets a box that is too small, so that the tests notice.
            let slot = area.row(offset, height.min(area.height() - offset));
            self.lay_out(slot, block, background);
            offset += height + gap;
        }
    }

    fn set_text(&mut self, area: Rect, text: &Text, justify: Justify, background: PaletteIndex) {
        let ink = Ink::justified(text.tone.ink(background, self.theme()), justify).size(text.size);
        let is_gold_heading = text.size > 1 && ink.color == YELLOW;
        let ink = if is_gold_heading { ink.shadow(BROWN) } else { ink };
        if text.is_caption {
            self.write_caption(area, text.phrase.clone(), ink);
        } else if text.is_one_line {
            self.label_shortened(area, &text.phrase, ink);
        } else if text.size > 1 {
            self.label(area, &text.phrase, ink);
        } else {
            self.paragraph_centered(area, &text.phrase, ink);
        }
    }
}

impl Canvas<'_> {
    pub fn chip(&mut self, area: Rect, chip: &Chip) {
        match (chip.form, chip.face) {
            (Form::Star, _) => return self.star(area, chip.ink),
            (Form::Dot, Some((body, lit))) if !self.scene.shows_shapes => {
                let radius = area.width().min(area.height()) / 4;
                self.disc(area.center(), radius + 1, lit);
                self.disc(area.center(), radius, body);
            }
            (Form::Dot, face) => self.fill(area, face.map_or(BLACK, |(body, _)| body)),
            (Form::Ball, Some((body, lit))) if self.theme().is_night => self.ball(area, body, lit),
            (Form::Ball, None) if self.theme().is_night => self.ring(area, DARK_GRAY),
            (_, Some((body, lit))) => {
                self.fill(area, body);
                // A pale square would melt into a gray panel.
                let lit =
                    if lit == WHITE && [YELLOW, WHITE].contains(&body) { DARK_GRAY } else { lit };
                self.edges(area, lit, if body == BLACK { lit } else { BLACK });
            }
            (_, None) if chip.is_sunken => self.bevel(area, Relief::Sunken, 1),
            (_, None) => {}
        }
        if let Some(icon) = chip.icon.or(chip.shape.filter(|_| self.scene.shows_shapes)) {
            let size = (area.width().min(area.height()) / (icon.len() as i32 + 3)).max(1);
            self.stamp_enlarged(area, icon, chip.ink, size);
        }
        if !chip.text.is_empty() {
            let size = if area.height() >= 22 { 2 } else { 1 };
            self.label(
                area.shifted(1, size / 2),
                chip.text.as_str(),
                Ink::centered(chip.ink).size(size),
            );
        }
    }
}
