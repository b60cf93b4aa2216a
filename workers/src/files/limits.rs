//! What no real file comes near. docs/api.md states them.

use domain::fault::{Code, Fault};

use super::Parsed;

pub const MAX_COLUMNS: usize = 1000;
/// What a cell of Excel holds.
const MAX_CELL_CHARS: usize = 32_767;
pub const MAX_ROW_BYTES: usize = 1 << 20;
/// XLS and ODS cannot be streamed, so they are held in memory, with their empty cells.
pub const MAX_WHOLE_WORKBOOK_CELLS: usize = 5_000_000;
pub const MAX_WHOLE_WORKBOOK_BYTES: u64 = 500 << 20;

pub fn row_too_large(line: u64) -> Fault {
    Code::FileRowTooLarge.fault().text("line", line).number("megabytes", MAX_ROW_BYTES >> 20)
}

pub fn workbook_too_large() -> Fault {
    Code::FileWorkbookTooLarge
        .fault()
        .number("max", MAX_WHOLE_WORKBOOK_CELLS)
        .number("megabytes", MAX_WHOLE_WORKBOOK_BYTES >> 20)
}

/// For a cell that is not empty. Empty ones far to the right are only a spreadsheet's formatting.
pub fn check_cell(line: u64, column: usize, text: &str) -> Parsed<()> {
    let refusal = |code: Code, max: usize| Err(code.fault().text("line", line).number("max", max));
    if column >= MAX_COLUMNS {
        refusal(Code::FileTooWide, MAX_COLUMNS)
    } else if text.len() > MAX_CELL_CHARS && text.chars().count() > MAX_CELL_CHARS {
        refusal(Code::FileCellTooLong, MAX_CELL_CHARS)
    } else {
        Ok(())
    }
}
