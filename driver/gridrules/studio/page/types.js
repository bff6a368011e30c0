// What the server sends, and what the page keeps. This module holds only types.

/**
 * @typedef {[number, number]} Point Right and down, in cells.
 * @typedef {{svg: string, box: [number, number, number, number]}} Drawing In hundredths of a cell.
 * @typedef {{board: Drawing?, notes: Drawing?, ghost: Drawing?}} Picture
 * @typedef {{role: string, points: Point[], cell?: boolean, text?: string}} Spot Something to point out.
 * @typedef {Record<string, any>} Puzzle An instance's JSON.
 * @typedef {Record<string, any>} Entry One of an instance's `rules` or `twists`.
 * @typedef {{change: string} & Record<string, unknown>} Change
 */

/**
 * @typedef {object} Target A site that a tool can edit.
 * @property {string} layer
 * @property {[number, number]} at
 * @property {Point} point
 * @property {boolean} cell
 * @property {string} [text]
 * @property {boolean} [between] It lies between two sites that a drag can join.
 */

/**
 * @typedef {object} Tool
 * @property {string} id
 * @property {string} label
 * @property {string} kind
 * @property {"paint" | "area" | "path" | "ends" | "list"} gesture
 * @property {string} advice
 * @property {"none" | "letter" | "number" | "text"} typing
 * @property {string} prompt
 * @property {string} example
 * @property {boolean} cycles A click goes on to the next value.
 * @property {boolean} bars A place can be marked as empty.
 * @property {string} keys
 * @property {{text: string, label: string, swatch: Drawing?}[]} choices
 * @property {Drawing?} swatch
 * @property {Target[]} targets
 * @property {{item: number | string, heading: string, text: string}[]} rows
 */

/**
 * @typedef {object} Board
 * @property {string} title
 * @property {string[]} rules
 * @property {number} rows
 * @property {number} cols
 * @property {string} shape
 * @property {Point[]} outline A cell's corners around its centre.
 * @property {string[]} symmetries
 * @property {Picture} picture
 * @property {Spot[]} unruled Cells that the picture does not show.
 * @property {Spot[]} jottings
 * @property {Tool[]} tools
 */

/**
 * @typedef {object} Field A parameter.
 * @property {string} name
 * @property {string} label
 * @property {"switch" | "choice" | "number" | "text"} control
 * @property {number?} entry
 * @property {string[]} choices
 * @property {string} text
 * @property {string} usual
 * @property {string} example
 */

/**
 * @typedef {{name: string, target: string, usual: string, input: boolean}} Binding
 * @typedef {{entry: Entry, fields: Field[], bindings: Binding[]}} EntryForm
 * @typedef {{name: string, path: string?}} Source A rule file. A bundled one has no path.
 */

/**
 * @typedef {object} Scene
 * @property {{fields: Field[], entries: EntryForm[], layers: string[], twistable: string[]}} forms
 * @property {{used: Source[], own: string[], findings: {text: string, kind: string}[]}} sources
 * @property {string} json
 * @property {string[]} shapes
 * @property {string} notice
 * @property {Board} [board]
 * @property {string} [error]
 */

/**
 * @typedef {object} Snapshot What undo brings back.
 * @property {Puzzle} puzzle
 * @property {Record<string, Record<string, unknown>>} shelf What the present rules have no place for.
 * @property {unknown[]} marks The solver's.
 * @property {Record<string, string>} notes The solver's, by their points.
 * @property {Entry[]} off Rules and twists that are switched off.
 */

/**
 * @typedef {object} Draft All that survives a reload.
 * @property {Snapshot & {files: Record<string, string>}} work `files` has the rule files with unsaved edits.
 * @property {boolean} solving
 * @property {string?} path
 * @property {Record<string, string>} stamps Each file's hash, as it was read or written.
 * @property {string?} saved The puzzle as it was opened or saved.
 */

/**
 * @typedef {{name: string, title: string, family: string, text: string, role: string, others: string[]}} Listed
 * @typedef {{entries: Listed[], formats: {name: string, link: boolean}[], difficulties: string[]}} Catalogue
 * @typedef {{picture?: Picture, before?: Picture?, spots: Spot[], jottings?: Spot[]}} Overlay
 * @typedef {{text: string, level: string, marks: unknown[], spots: Spot[]}} Step
 */

export {};
