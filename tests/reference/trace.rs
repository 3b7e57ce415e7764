//! Replays a `.trace` of INT 33h calls and mouse motion, and compares every answer.

use std::fs;
use std::path::Path;

use selectcolors::pc::mouse::{Button, Mouse, Registers};
use selectcolors::pc::{Frame, PaletteIndex, Point, Rect, SCREEN};

#[derive(Default)]
struct Bench {
    mouse: Mouse,
    masks: [u16; 32],
    fill: PaletteIndex,
}

/// How many answers agreed, or the first that did not.
pub fn check(path: &Path) -> Result<String, String> {
    let mut bench = Bench::default();
    let mut answers = 0;
    for (number, line) in (1..).zip(fs::read_to_string(path).unwrap().lines()) {
        let (step, comment) = line.split_once('#').unwrap_or((line, ""));
        let (step, recorded) = step.split_once("->").unwrap_or((step, ""));
        let ours = bench.run(&step.split_whitespace().collect::<Vec<_>>())?;
        let quirk = comment.trim().strip_prefix("dosbox:").unwrap_or("");
        if !agrees(&ours, recorded.trim(), quirk) {
            return Err(format!("line {number}: got `{ours}` for `{line}`"));
        }
        answers += usize::from(!ours.is_empty());
    }
    Ok(format!("{answers} answers agree"))
}

/// Compares word by word, allowing for what a comment says that DOSBox gets wrong.
fn agrees(ours: &str, recorded: &str, quirk: &str) -> bool {
    if quirk.contains("should be none") {
        return ours == "none";
    }
    let word_agrees =
        |(ours, theirs): (&str, &str)| match (ours.split_once('='), theirs.split_once('=')) {
            (Some((name, ours)), Some((_, theirs))) if quirk.contains(name) => {
                !quirk.contains("1 too low") || hex(ours) == hex(theirs) + 1
            }
            _ => ours.eq_ignore_ascii_case(theirs),
        };
    let ours = ours.split_whitespace();
    let theirs = recorded.split_whitespace();
    ours.clone().count() == theirs.clone().count() && ours.zip(theirs).all(word_agrees)
}

fn hex(word: &str) -> u16 {
    u16::from_str_radix(word, 16).unwrap()
}

impl Bench {
    fn run(&mut self, words: &[&str]) -> Result<String, String> {
        let number = |word: &str| word.parse::<i32>().unwrap();
        match *words {
            [] => {}
            ["call", ref registers @ ..] => return Ok(self.call(registers)),
            ["cursor"] => return Ok(self.cursor()),
            ["pixels", x, y, width, height] => {
                return Ok(self.pixels(Rect::sized(
                    number(x),
                    number(y),
                    number(width),
                    number(height),
                )));
            }
            ["masks", ref rows @ ..] => self.masks = std::array::from_fn(|row| hex(rows[row])),
            [change @ ("press" | "release"), name] => {
                let button = match name {
                    "left" => Button::Left,
                    "right" => Button::Right,
                    _ => Button::Middle,
                };
                self.mouse.set_button(button, change == "press");
            }
            ["move", dx, dy] => self.mouse.roll(number(dx), number(dy)),
            ["fill", color] => self.fill = PaletteIndex::new(number(color) as u8),
            _ => return Err(format!("unknown step: {words:?}")),
        }
        Ok(String::new())
    }

    fn call(&mut self, given: &[&str]) -> String {
        let value = |name| given.iter().find_map(|word| word.strip_prefix(name)).map_or(0, hex);
        let [ax, bx, cx, dx, si, di] = ["ax=", "bx=", "cx=", "dx=", "si=", "di="].map(value);
        let out = self.mouse.int33(Registers { ax, bx, cx, dx, si, di, masks: self.masks });
        format!("ax={:04X} bx={:04X} cx={:04X} dx={:04X}", out.ax, out.bx, out.cx, out.dx)
    }

    fn screen(&self) -> Frame {
        let mut frame = Frame::default();
        for point in SCREEN.points() {
            frame.set_pixel(point, self.fill);
        }
        self.mouse.draw_cursor(&mut frame);
        frame
    }

    fn cursor(&self) -> String {
        let frame = self.screen();
        let changed: Vec<Point> =
            SCREEN.points().filter(|&point| frame.pixel(point) != self.fill).collect();
        let (Some(first), Some(last)) = (changed.first(), changed.last()) else {
            return "none".to_owned();
        };
        let columns = changed.iter().map(|point| point.x);
        let (left, right) = (columns.clone().min().unwrap(), columns.max().unwrap());
        format!("{left} {} {right} {} {}", first.y, last.y, changed.len())
    }

    fn pixels(&self, area: Rect) -> String {
        let frame = self.screen();
        let digit = |point| format!("{:X}", frame.pixel(point).bits());
        let rows =
            (0..area.height()).map(|y| area.row(y, 1).points().map(digit).collect::<String>());
        rows.collect::<Vec<_>>().join(" ")
    }
}
