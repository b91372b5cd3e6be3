export const MEGABYTE = 1024 * 1024;

/** Of a file, or of a string in characters. */
export const MAX_FILE_BYTES = 50 * MEGABYTE;

/** Of a workbook's XML once unzipped. */
export const MAX_WORKBOOK_BYTES = 50 * MEGABYTE;

/** Of one sheet. read-excel-file copies all its rows after each chunk of XML, and stalls at a few times this many. */
export const MAX_SHEET_ROWS = 200_000;

/** Rows times columns up to each sheet's farthest value: the workbook reader allocates the empty cells too. */
export const MAX_WORKBOOK_CELLS = 5_000_000;

/** Characters in one row of a text table. A plain list may be of any length. */
export const MAX_ROW_LENGTH = 100_000;

/** Data rows, or values of a list. No analysis takes more, and reading on would only fill the memory. */
export const MAX_ROWS = 2_000_000;
