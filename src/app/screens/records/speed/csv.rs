//! Writes every solve as CSV, for a spreadsheet.
//!
//! A cell is only ever a size, a date, a whole number or a fixed word, so none needs quoting. Times
//! are in milliseconds, because a spreadsheet in some countries would misread a decimal point.

use super::figures::stage_times;
use crate::framework::runtime::Context;
use crate::games::slide::Size;
use crate::play::slide::table_of;
use crate::play::speed::splits::stage_count;
use crate::session::GameId;
use crate::session::history::{PastSolve, Solves};
use crate::store::Store;
use crate::words::phrase;

pub fn export(solves: &Solves, sizes: &[Size], context: &mut Context) {
    let stem = format!("exports/speed-times-{}", context.clock.today);
    let bytes = text(solves, sizes).into_bytes();
    let make = move |_: &Store| Ok(bytes.clone());
    context.give_file(stem, "csv", None, make, |outcome, context| match outcome {
        Ok(path) => context.present_file(phrase!("export-times"), path, phrase!("times-explained")),
        Err(failure) => context.apologize(vec![failure]),
    });
}

fn text(solves: &Solves, sizes: &[Size]) -> String {
    let row_columns = sizes.iter().map(|&size| stage_count(size) - 1).max().unwrap_or(0);
    let rows: String = (1..=row_columns).map(|row| format!("row_{row}_ms,")).collect();
    let mut text =
        format!("size,solve,date,result,struck_out,time_ms,moves,{rows}last_two_rows_ms\r\n");
    for &size in sizes {
        for (number, past) in (1..).zip(solves.of(&table_of(size))) {
            let struck = if solves.is_struck(GameId(past.solve.id)) { "yes" } else { "no" };
            let outcome = match past.solve.time.hundredths() {
                Some(time) => {
                    format!("solved,{struck},{},{}", milliseconds(time), past.solve.moves)
                }
                None => format!("DNF,{struck},,"),
            };
            let stages = stage_cells(past, size, row_columns).join(",");
            text += &format!("{size},{number},{},{outcome},{stages}\r\n", past.date);
        }
    }
    text
}

/// A cell for each of the columns of rows, and then one for the last two rows.
fn stage_cells(past: &PastSolve, size: Size, row_columns: usize) -> Vec<String> {
    let times = stage_times(past, size).unwrap_or_default();
    let mut cells: Vec<String> = times.iter().map(|&time| milliseconds(time)).collect();
    let last = cells.pop().unwrap_or_default();
    cells.resize(row_columns, String::new());
    cells.push(last);
    cells
}

fn milliseconds(hundredths: u32) -> String {
    (10 * u64::from(hundredths)).to_string()
}
