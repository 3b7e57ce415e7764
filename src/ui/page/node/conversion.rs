//! Converts blocks into nodes.

use twox_hash::XxHash3_64;

use super::{Figure, ListPart, Node};
use crate::pc::bgi::{Bgi, Justify};
use crate::pc::{PaletteIndex, Rect};
use crate::ui::page::block::{AnyBlock, AnyButton, Audience, Block, Chip, Form, Kind, Text, Tone};
use crate::ui::{AnyUi, ButtonState, Canvas, ListMove, Ui};

impl<A> Ui<'_, '_, A> {
    /// Converts a block for a small display. `None` if the block is only for the frame.
    pub fn node(&mut self, block: &Block<A>, background: PaletteIndex) -> Option<Node> {
        self.any.node(&block.any, background)
    }
}

impl AnyUi<'_, '_> {
    fn node(&mut self, block: &AnyBlock, background: PaletteIndex) -> Option<Node> {
        if block.audience == Audience::Frame {
            return None;
        }
        let background = block.background.unwrap_or(background);
        let mut node = match &block.kind {
            Kind::Text(text) => self.text_node(text, background),
            Kind::Chip(chip) => self.chip_node(chip),
            Kind::Figure(draw) => {
                let area = Rect::sized(0, 0, block.width?, block.height?);
                self.figure_node(area, background, draw)
            }
            Kind::Meter { fraction, color, label } => Node {
                text: label.as_ref().map(|label| self.say(label)).unwrap_or_default(),
                children: vec![Node {
                    share: Some(*fraction),
                    paint: self.css(*color),
                    ..Node::new("fill")
                }],
                ..Node::new("meter")
            },
            Kind::Button(button) => self.button_node(button, background),
            Kind::Row(blocks) => self.parent("row", blocks, background),
            Kind::Column(blocks) => self.parent("column", blocks, background),
            Kind::Status(blocks) => self.parent("status", blocks, background),
            Kind::List { list, action, items } => {
                let drawn = list.drawn(true);
                let part =
                    ListPart { first: drawn.start, count: list.count(), selected: list.selected() };
                let mut node = Node::new("list");
                if list.is_long() {
                    node.part = Some(part);
                    node.classes.push("long");
                }
                for number in drawn {
                    items(number, &mut |name, face| {
                        let item = match name {
                            Some(name) => {
                                let mut button =
                                    AnyButton::new(name.clone(), action(ListMove::Pick(number)));
                                button.name = Some(name);
                                button.face = Some(face);
                                button.is_flat = true;
                                button.state = ButtonState::latched_if(number == list.selected());
                                Some(self.button_node(&button, background))
                            }
                            None => self.node(&face, background),
                        };
                        node.children.extend(item);
                    });
                }
                node
            }
            Kind::FramePart(area) => Node { viewport: Some(*area), ..Node::new("viewport") },
            Kind::Field => Node::new("field"),
        };
        let classes = [
            (!block.class.is_empty(), block.class),
            (block.justify == Justify::Center, "centered"),
            (block.justify == Justify::End, "right"),
            (block.has_border, "bordered"),
            (block.is_card, "framed"),
            (block.grows, "grows"),
            (block.width.is_some(), "fixed"),
        ];
        node.classes
            .extend(classes.into_iter().filter_map(|(is_so, class)| is_so.then_some(class)));
        node.share = (block.weight != 1).then_some(block.weight as f32);
        node.paint = block.background.and_then(|color| self.css(color)).or(node.paint);
        node.spoken = block.spoken.as_ref().map(|words| self.say(words));
        Some(node)
    }

    fn parent(
        &mut self,
        kind: &'static str,
        blocks: &[AnyBlock],
        background: PaletteIndex,
    ) -> Node {
        let children = blocks.iter().filter_map(|block| self.node(block, background)).collect();
        Node { children, ..Node::new(kind) }
    }

    fn text_node(&self, text: &Text, background: PaletteIndex) -> Node {
        let words = if text.is_caption {
            self.caption(text.phrase.clone()).text
        } else {
            self.say_lines(&text.phrase)
        };
        let size = [(2, "large"), (3, "huge")].into_iter().find(|&(size, _)| size == text.size);
        Node {
            text: words,
            ink: self.css(text.tone.ink(background, self.theme())),
            classes: Vec::from_iter(size.map(|(_, class)| class)),
            ..Node::new("text")
        }
    }

    fn chip_node(&self, chip: &Chip) -> Node {
        let class = if chip.is_sunken { Some("sunken") } else { chip.face.map(|_| "raised") };
        let form = match chip.form {
            Form::Ball => Some("ball"),
            Form::Dot => Some("dot"),
            Form::Square | Form::Star => None,
        };
        Node {
            text: chip.text.clone(),
            ink: self.css(chip.ink),
            paint: chip.face.and_then(|(body, _)| self.css(body)),
            icon: chip.icon.or(chip.shape.filter(|_| self.scene.shows_shapes)),
            classes: class.into_iter().chain(form).collect(),
            ..Node::new("chip")
        }
    }

    /// Draws a figure on a separate screen, so that the figure need not appear in the frame.
    fn figure_node(
        &mut self,
        area: Rect,
        background: PaletteIndex,
        draw: impl Fn(&mut Canvas, Rect),
    ) -> Node {
        let mut bgi = Bgi::default();
        let mut canvas = Canvas::new(&mut bgi, self.scene.clone());
        canvas.set_palette(self.bgi.frame().palette.colors());
        canvas.fill(area, background);
        draw(&mut canvas, area);
        let mut pixels = vec![0; 4 * (area.width() * area.height()).max(0) as usize];
        bgi.frame().write_corner_rgba(area.width() as usize, &mut pixels);
        let figure = Figure {
            number: self.description.figures.len(),
            hash: XxHash3_64::oneshot(&pixels) as u32,
            width: area.width(),
            height: area.height(),
        };
        self.description.figures.push(pixels);
        Node { figure: Some(figure), ..Node::new("figure") }
    }

    fn button_node(&mut self, button: &AnyButton, behind: PaletteIndex) -> Node {
        let background = button.background(self.theme(), behind);
        let caption = self.caption(button.caption.clone()).text;
        let name = self.name_of(button);
        let control = self.controls.add_twin(name, button.state, button.action.clone());
        Node {
            text: if button.face.is_none() && button.icon.is_none() {
                caption
            } else {
                String::new()
            },
            ink: self.css(Tone::Plain.ink(background, self.theme())),
            paint: self.css(background),
            icon: button.icon,
            classes: button
                .is_flat
                .then_some("flat")
                .into_iter()
                .chain(button.is_card.then_some("framed"))
                .collect(),
            control: Some(control).filter(|_| !self.scene.is_covered),
            children: Vec::from_iter(
                button.face.as_ref().and_then(|face| self.node(face, background)),
            ),
            ..Node::new("button")
        }
    }

    fn css(&self, color: PaletteIndex) -> Option<String> {
        let [red, green, blue] = self.bgi.frame().palette.colors()[usize::from(color.bits())];
        Some(format!("#{:06x}", u32::from_be_bytes([0, red, green, blue])))
    }
}
