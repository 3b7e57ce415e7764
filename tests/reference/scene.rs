//! Draws a `.bgi` script, one Turbo Pascal call a line, and compares it with its PNG.

use std::collections::HashMap;
use std::fs;
use std::io::Cursor;
use std::path::Path;

use selectcolors::pc::bgi::{Bgi, FillPattern, Image, Justify, LineStyle, PutMode, WriteMode};
use selectcolors::pc::{PaletteIndex, Point, Rect};

/// How far the drawing is from the picture, or why that is too far.
pub fn check(path: &Path) -> Result<String, String> {
    let script = fs::read_to_string(path).unwrap();
    let mut bgi = Bgi::default();
    let mut slots = HashMap::new();
    for line in
        script.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        call(&mut bgi, &mut slots, line)?;
    }
    let (area, indices) = read_png(&path.with_extension("png"));
    let theirs = |point: Point| indices[(point.y * area.width() + point.x) as usize];
    let ours = |point: Point| bgi.frame().pixel(point).bits();
    let lacks = |picture: &dyn Fn(Point) -> u8, color: u8, point: Point| {
        let around = Rect::spanning(point, point).inset(-1).intersection(area).unwrap();
        color != 0 && around.points().all(|near| picture(near) != color)
    };
    let differing: Vec<Point> =
        area.points().filter(|&point| ours(point) != theirs(point)).collect();
    let strays = differing
        .iter()
        .filter(|&&at| lacks(&theirs, ours(at), at) || lacks(&ours, theirs(at), at))
        .count();
    let (most_differing, most_strays) = tolerance(&script)?;
    let report = format!("{} pixels differ, {strays} are strays", differing.len());
    if differing.len() <= most_differing && strays <= most_strays {
        Ok(report)
    } else {
        Err(format!("{report}; the first is {:?}", differing[0]))
    }
}

fn tolerance(script: &str) -> Result<(usize, usize), String> {
    let rule = script.lines().find_map(|line| line.strip_prefix("# compare:")).unwrap_or("");
    match rule.split_whitespace().collect::<Vec<_>>()[..] {
        ["exact"] => Ok((0, 0)),
        ["near", differing, strays] => Ok((differing.parse().unwrap(), strays.parse().unwrap())),
        _ => Err("no `# compare:` line".to_owned()),
    }
}

fn read_png(path: &Path) -> (Rect, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(path).unwrap())).read_info().unwrap();
    let mut indices = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut indices).unwrap();
    (Rect::sized(0, 0, info.width as i32, info.height as i32), indices)
}

fn call(bgi: &mut Bgi, slots: &mut HashMap<i32, Image>, line: &str) -> Result<(), String> {
    let (head, quoted) = line.split_once('"').unwrap_or((line, ""));
    let text = quoted.rsplit_once('"').map_or("", |(text, _)| text);
    let mut words = head.split_whitespace();
    let name = words.next().unwrap();
    let numbers: Vec<i32> = words.map(|word| word.parse().unwrap()).collect();
    let at = Point::new;
    let area = |x1, y1, x2, y2| Rect::spanning(at(x1, y1), at(x2, y2));
    let color = |index: i32| PaletteIndex::new(index as u8);
    let corners = || numbers[1..].chunks(2).map(|pair| at(pair[0], pair[1])).collect::<Vec<_>>();
    match (name, &numbers[..]) {
        ("setcolor", &[c]) => bgi.set_color(color(c)),
        ("setfillstyle", &[style, c]) => {
            bgi.set_fill_style(FillPattern::STYLES[style as usize], color(c))
        }
        ("setfillpattern", &[ref rows @ .., c]) => {
            bgi.set_fill_style(FillPattern(std::array::from_fn(|row| rows[row] as u8)), color(c));
        }
        ("setlinestyle", &[style, bits, width]) => {
            let dashes = LineStyle::DASHES.get(style as usize).copied().unwrap_or(bits as u16);
            bgi.set_line_style(LineStyle { dashes, thick: width == 3 });
        }
        ("setwritemode", &[mode]) => {
            bgi.set_write_mode([WriteMode::Copy, WriteMode::Xor][mode as usize])
        }
        ("setviewport", &[x1, y1, x2, y2, clip]) => {
            bgi.set_viewport(area(x1, y1, x2, y2), clip == 1)
        }
        ("settextstyle", &[0, 0, size]) => bgi.set_text_size(size),
        ("settextjustify", &[across, down]) => {
            let ways = [Justify::Start, Justify::Center, Justify::End];
            bgi.set_text_justify(ways[across as usize], ways[2 - down as usize]);
        }
        ("putpixel", &[x, y, c]) => bgi.put_pixel(at(x, y), color(c)),
        ("line", &[x1, y1, x2, y2]) => bgi.line(at(x1, y1), at(x2, y2)),
        ("rectangle", &[x1, y1, x2, y2]) => bgi.rectangle(area(x1, y1, x2, y2)),
        ("bar", &[x1, y1, x2, y2]) => bgi.bar(area(x1, y1, x2, y2)),
        ("bar3d", &[x1, y1, x2, y2, depth, top]) => {
            bgi.bar_3d(area(x1, y1, x2, y2), depth, top == 1)
        }
        ("circle", &[x, y, radius]) => bgi.circle(at(x, y), radius),
        ("ellipse", &[x, y, start, end, rx, ry]) => bgi.ellipse(at(x, y), start, end, rx, ry),
        ("fillellipse", &[x, y, rx, ry]) => bgi.fill_ellipse(at(x, y), rx, ry),
        ("floodfill", &[x, y, border]) => bgi.flood_fill(at(x, y), color(border)),
        ("drawpoly", _) => bgi.draw_poly(&corners()),
        ("fillpoly", _) => bgi.fill_poly(&corners()),
        ("outtextxy", &[x, y]) => bgi.out_text_xy(at(x, y), text),
        ("getimage", &[x1, y1, x2, y2, slot]) => {
            slots.insert(slot, bgi.get_image(area(x1, y1, x2, y2)));
        }
        ("putimage", &[x, y, slot, mode]) => {
            let modes = [PutMode::Copy, PutMode::Xor, PutMode::Or, PutMode::And, PutMode::Not];
            bgi.put_image(at(x, y), &slots[&slot], modes[mode as usize]);
        }
        _ => return Err(format!("unknown call: {line}")),
    }
    Ok(())
}
