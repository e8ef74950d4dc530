//! What the reader has to say of a text, whatever its puzzle.

use crate::Size;
use crate::words::phrase_enum;

phrase_enum! {
    /// Why a text cannot be read, in any puzzle.
    pub(crate) enum ReadFault {
        DamagedCode => "read-damaged-code";
        NotText => "read-not-text";
        BelongsTo(found: String, wanted: String) => "read-belongs-to";
        NeedsUpdate(found: u64, known: u64) => "read-needs-update";
        WhichLevel(count: usize) => "read-which-level";
        NoSuchLevel(number: usize, count: usize) => "read-no-such-level";
        VersionZero => "read-version-zero";
        NoLevels => "read-no-levels";
        IdUsedTwice(id: String, first: usize) => "read-id-used-twice";
        UnknownField(field: String) => "read-unknown-field";
        MissingField(field: String) => "read-missing-field";
        RepeatedField(field: String) => "read-repeated-field";
        FileTooDeep => "read-file-too-deep";
        NotRon(column: usize, cause: String) => "read-not-ron";
        InputTooLarge(mib: usize) => "read-input-too-large";
        TooManyLevels(count: usize, most: usize) => "read-too-many-levels";
        TooLong(text: String, most: usize) => "read-too-long";
        EmptyLink => "read-empty-link";
        NotALevelFile => "read-not-a-level-file";
        SecondCode => "read-second-code";
        IllegalMove(number: usize) => "read-illegal-move";
        NoBoard => "read-no-board";
        ArrayTooDeep => "read-array-too-deep";
        OutOfPlace(text: String) => "read-out-of-place";
        Unclosed => "read-unclosed";
        NoRows => "read-no-rows";
        UnknownKey(key: String, known: String) => "read-unknown-key";
        RepeatedKey(key: String) => "read-repeated-key";
        MissingColon(key: String) => "read-missing-colon";
        TitleOrMistypedRow(text: String, width: usize) => "read-title-or-mistyped-row";
        BoardTooLarge => "read-board-too-large", side = Size::MAX_SIDE;
        DoubledSlash => "read-doubled-slash";
        SpacerOrRow => "read-spacer-or-row";
        NumbersOrCells => "read-numbers-or-cells";
        TabOrColumn => "read-tab-or-column";
        SecondBoard => "read-second-board";
        Ragged(row: usize, found: usize, usual: usize) => "read-ragged";
        NotACell(text: String) => "read-not-a-cell";
        BadEmptyMark(text: String) => "read-bad-empty-mark";
        UnclearSpaces => "read-unclear-spaces";
        TitleOrRow(text: String) => "read-title-or-row";
        OnlyASeed => "read-only-a-seed";
        WrongCount(found: usize, size: Size, area: usize) => "read-wrong-count";
        SpreadsheetError(text: String) => "read-spreadsheet-error";
        NotSquare(count: usize) => "read-not-square";
        UnclearGap => "read-unclear-gap";
        WrongSize(text: String) => "read-wrong-size";
    }
}

phrase_enum! {
    /// A choice that the reader made, and how to get the other reading.
    pub(crate) enum ReadingNote {
        Folded { width: usize, height: usize } => "read-folded";
        SizeDropped(line: usize) => "read-size-dropped";
        SizeKept(line: usize) => "read-size-kept";
        NumberingDropped => "read-numbering-dropped";
        NumberingKept => "read-numbering-kept";
        BlankDropped => "read-blank-dropped";
        BlankKept => "read-blank-kept";
        ReadAsOne(line: usize) => "read-as-one";
        Title(text: String) => "read-title";
        GapAtRowEnd(line: usize) => "read-gap-at-row-end";
        IndexDropped(text: String) => "read-index-dropped";
        ArgumentsDropped(text: String) => "read-arguments-dropped";
        Encoding(encoding: String) => "read-encoding";
    }
}
